"""An outside bot that makes no move after round 1 until the file that it is given exists."""

import json
import sys
import time
from pathlib import Path

for line in sys.stdin:
    asked = json.loads(line)
    while asked["view"]["round"] > 1 and not Path(sys.argv[1]).exists():
        time.sleep(0.02)
    print(json.dumps({"move": "bid 3" if "bid 3" in asked["legal"] else asked["legal"][-1]}))
    sys.stdout.flush()
