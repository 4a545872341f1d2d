import { z } from 'zod';

export const encoderSettingsSchema = z
  .strictObject({
    model: z
      .string()
      .regex(/^\w[\w.-]*(\/\w[\w.-]*)?$/, 'use a name such as "intfloat/e5-small-v2", or set "folder" instead')
      .optional()
      .describe(
        'A BERT-type sentence encoder, by its name on the Hugging Face hub. By default, sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2.',
      ),
    revision: z
      .string()
      .regex(/^\w[\w.-]*$/, 'use a commit, a tag or a branch')
      .optional()
      .describe("The model's commit, tag or branch. By default, the commit that `main` is at when it is first used."),
    folder: z
      .string()
      .min(1)
      .optional()
      .describe('In place of `model`, a folder that holds config.json, tokenizer.json and model.safetensors.'),
  })
  .refine(({ folder, model, revision }) => !(folder && (model || revision)), 'set "model" or "folder", and not both')
  .describe('Settings of the `encoder` recipe.');

export type EncoderSettings = z.infer<typeof encoderSettingsSchema>;
