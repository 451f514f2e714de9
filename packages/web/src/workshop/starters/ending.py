

# This lets a terminal play the bot: baize simulate GAME "exec:python3 FILE" builtin
if __name__ == "__main__":
    import json
    import sys

    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        print(json.dumps(decide(json.loads(line))), file=answers, flush=True)
