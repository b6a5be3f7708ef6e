"""python benchmarks/guarded --help"""

import os
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).absolute().parent.parent)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It must be set before ONNX Runtime is imported.

from guarded.cli import main  # noqa: E402

if __name__ == "__main__":  # A worker imports this file too.
    main()
