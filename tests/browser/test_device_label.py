import json
import subprocess
from pathlib import Path

from deno import find_deno_bin

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)"
IPHONE = f"(iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT}"
IPAD = f"(iPad; CPU OS 17_5 like Mac OS X) {WEBKIT}"
ANDROID = f"(Linux; Android 10; K) {BLINK}"
WINDOWS = f"(Windows NT 10.0; Win64; x64) {BLINK}"
CHROME = "Chrome/126.0.0.0 Safari/537.36"
LABELS = {
    f"{IPHONE} Version/17.5 Mobile/15E148 Safari/604.1": "Safari · iPhone",
    f"{IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1": "Chrome · iPhone",
    f"{IPHONE} Mobile/15E148": "iPhone",
    f"{IPAD} FxiOS/127.0 Mobile/15E148 Safari/605.1.15": "Firefox · iPad",
    f"(Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/17.5 Safari/605.1.15": "Safari · Mac",
    f"{ANDROID} {CHROME}": "Chrome · Android",
    f"{ANDROID} SamsungBrowser/25.0 {CHROME}": "Samsung Internet · Android",
    f"{WINDOWS} {CHROME} Edg/126.0.0.0": "Microsoft Edge · Windows",
    f"{WINDOWS} {CHROME} OPR/112.0.0.0": "Opera · Windows",
    f"(X11; CrOS x86_64 14541.0.0) {BLINK} {CHROME}": "Chrome · Chrome OS",
    "(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0": "Firefox · Linux",
    f"(Web0S; Linux/SmartTV) {BLINK} {CHROME}": "Chrome · TV",
    "": "",
}


def test_a_device_is_named_for_itself_and_not_for_what_it_imitates():
    script = Path(__file__).with_name("device_labels.ts")
    agents = [f"Mozilla/5.0 {agent}" for agent in LABELS]
    command = [find_deno_bin(), "run", "--no-config", "--no-lock", script, *agents]
    done = subprocess.run(command, check=True, stdout=subprocess.PIPE)
    assert json.loads(done.stdout) == list(LABELS.values())
