"""Trains a small language model to take turns, with TRL's GRPO and Uptake's rewards.

pip install '.[train]'
python examples/train_language_model.py --steps 20
"""

from argparse import ArgumentParser

import torch
from datasets import Dataset
from peft import LoraConfig
from trl import GRPOConfig, GRPOTrainer

from uptake.train.completions import CompletionRewards

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac"
GROUP = 4

# So small a model keeps to the form only once it has seen it.
SHOWN = [
    {"role": "user", "content": "Caller: I'll just climb up on the wet roof and\n[still speaking]"},
    {"role": "assistant", "content": "interrupt: Stop, you could fall."},
    {"role": "user", "content": "Caller: The other thing I wanted was\n[silence for 0.4 s]"},
    {"role": "assistant", "content": "listen: Of course."},
]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=MODEL, help="A folder, or a hub repository with an optional @revision.")
    parser.add_argument("--recordings", help="From `uptake train record`. Default: those that Uptake ships.")
    parser.add_argument("--steps", type=int, default=20)
    parser.add_argument("--out", default="out/language-model")
    given = parser.parse_args()
    model, _, revision = given.model.partition("@")

    rewards = CompletionRewards(given.recordings)
    rows = [row | {"prompt": [row["prompt"][0], *SHOWN, row["prompt"][1]]} for row in rewards.rows]
    config = GRPOConfig(
        output_dir=given.out,
        max_steps=given.steps,
        reward_weights=rewards.weights,
        num_generations=GROUP,
        per_device_train_batch_size=GROUP,
        max_completion_length=12,
        learning_rate=5e-4,
        gradient_checkpointing=False,
        use_cpu=not torch.cuda.is_available(),
        bf16=False,
        model_init_kwargs={"dtype": "float32", "revision": revision or None},
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    trainer = GRPOTrainer(
        model=model,
        reward_funcs=rewards.functions,
        args=config,
        train_dataset=Dataset.from_list(rows),
        peft_config=LoraConfig(r=8, target_modules=["q_proj", "v_proj"], task_type="CAUSAL_LM"),
    )
    trainer.train()
    trainer.save_model(given.out)


if __name__ == "__main__":
    main()
