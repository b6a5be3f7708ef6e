"""From a publisher's files to those that Uptake loads."""

import re
import shutil
import zipfile
from pathlib import Path

from uptake.models.catalog import Model


def convert(model: Model, source: Path, target: Path) -> None:
    """Converters are imported here because each is slow to import and needed once."""
    match model.kind:
        case "whisper":
            from uptake.models.whisper_onnx import convert_whisper

            convert_whisper(source, target)
        case "roberta":
            from uptake.models.ctranslate import convert_pointer

            convert_pointer(source, target, model.adapter)
        case "bert":
            from uptake.models.ctranslate import convert_classifier

            assert model.adapter, "its head is in its adapter"
            convert_classifier(source, target, model.adapter)
        case "encoder":
            from uptake.models.ctranslate import convert_encoder

            convert_encoder(source, target, {})
        case "llama":
            from uptake.models.llama_gguf import convert_llama

            convert_llama(source, target / "model.gguf")
        case "smolvlm":
            from uptake.models.smolvlm_onnx import convert_smolvlm

            convert_smolvlm(source, target)
        case "detr":
            from uptake.models.detr_onnx import convert_detr

            convert_detr(source, target)
        case "ge2e":
            from uptake.models.ge2e import convert_ge2e

            convert_ge2e(source / model.files[0], target / "model.onnx")
            if model.adapter:
                shutil.copyfile(model.adapter, target / "head.safetensors")
        case "mediapipe":
            with zipfile.ZipFile(source / model.files[0]) as wheel:
                for name in (name for name in wheel.namelist() if re.search(r"/(face|iris|palm|hand)_.*tflite", name)):
                    (target / Path(name).name).write_bytes(wheel.read(name))
        case "onnx":
            shutil.copyfile(source / model.files[0], target / "model.onnx")
            shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
        case "styles":
            shutil.copyfile(source / model.files[0], target / "styles.bin")
        case "piper":
            import onnx
            from piper.patch_voice_with_alignment import add_alignment_output

            from uptake.models.runtime import simplify

            voice = onnx.load(source / model.files[0])
            add_alignment_output(voice)  # Tells how long each phoneme lasts, and so which words were played.
            onnx.save(voice, aligned := target / "aligned.onnx")
            simplify(aligned, target / "model.onnx")
            aligned.unlink()
            shutil.copyfile(source / model.files[1], target / "config.json")
