"""launch.py REPORT PROGRAM [ARGUMENT...]: runs a program, and reports where its Hedgerun was."""

import json
import runpy
import sys
from pathlib import Path

report = Path(sys.argv[1])
sys.argv = sys.argv[2:]
runpy.run_path(sys.argv[0], run_name="__main__")
files = {
    name: str(Path(module.__file__).resolve())
    for name, module in sys.modules.items()
    if name.startswith("hedgerun.")
}
report.write_text(json.dumps(files))
