"""Encodes texts with PyTorch on one thread, in float32, in batches of 32 sorted by length.

Usage: pytorch.py MODEL REVISION TEXTS.json [--vectors]. It needs torch and transformers. Prints JSON: the tokens and
the seconds that they took, or with --vectors each text's token ids and unit vector, as test/pretrained keeps them.
"""

import json
import os
import sys
import time

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["TOKENIZERS_PARALLELISM"] = "false"

import torch
from transformers import AutoModel, AutoTokenizer

name, revision, path, *flags = sys.argv[1:]
torch.set_num_threads(1)
tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
model = AutoModel.from_pretrained(name, revision=revision, use_safetensors=True).eval()
with open(path, encoding="utf-8") as file:
    texts = json.load(file)


def tokenize(batch, **options):
    return tokenizer(batch, truncation=True, max_length=128, **options)


@torch.inference_mode()
def encode(batch):
    inputs = tokenize(batch, padding=True, return_tensors="pt")
    sums = (model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
    return torch.nn.functional.normalize(sums)


ids = tokenize(texts)["input_ids"]
if "--vectors" in flags:
    thousandths = (encode(texts) * 1000).round().int().tolist()
    print(json.dumps([{"text": t, "ids": i, "vector": v} for t, i, v in zip(texts, ids, thousandths)], ensure_ascii=False))
else:
    ordered = [text for _, text in sorted(zip(map(len, ids), texts))]
    encode(ordered[-32:])
    start = time.perf_counter()
    for at in range(0, len(ordered), 32):
        encode(ordered[at : at + 32])
    print(json.dumps({"tokens": sum(map(len, ids)), "seconds": time.perf_counter() - start}))
