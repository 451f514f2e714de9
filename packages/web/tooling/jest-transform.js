// Gives the page's sources to jest as Vite would build them: Lingui's macros first, then the types stripped.
import { createTransformer } from '@swc/jest';

const swc = createTransformer({ jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } });

export default {
  async processAsync(source, filename, options) {
    const { transformAsync } = await import('@babel/core');
    const { messagesPreset } = await import('./messages-preset.js');
    const { code } = await transformAsync(source, {
      filename,
      configFile: false,
      retainLines: true,
      presets: [messagesPreset],
      parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    });
    return swc.processAsync(code, filename, options);
  },
};
