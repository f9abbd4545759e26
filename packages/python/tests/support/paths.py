import json
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
ROOT = PACKAGE.parents[1]
BUNDLE_COPY = PACKAGE / "src/stagehand_middleware/facade/_bundle.json"
BUNDLE = json.loads(BUNDLE_COPY.read_bytes())
