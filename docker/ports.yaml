# The proxy's public ports. compose.yaml takes `https` when BAIZE_DOMAIN is set, and otherwise `http`.
services:
  http:
    ports: []
  https:
    ports: ['80:8081', '443:8443']
