"""A WavLM small enough for tests: the real architecture, with random weights."""

import torch
import transformers

WIDTH = 32


def save_small_wavlm(folder, seed=0):
    torch.manual_seed(seed)
    config = transformers.WavLMConfig(
        hidden_size=WIDTH,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        conv_dim=[16] * 7,
        num_conv_pos_embeddings=16,
        num_conv_pos_embedding_groups=4,
        initializer_range=0.3,  # large enough for attention to matter
        do_stable_layer_norm=True,
        feat_extract_norm="layer",
    )
    transformers.WavLMModel(config).save_pretrained(folder)
    transformers.Wav2Vec2FeatureExtractor().save_pretrained(folder)
    return folder
