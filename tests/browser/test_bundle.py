import json
import re
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

from tests.commands import ROOT
from tools.build_page import WEB

NOISE_VECTORS = ROOT.parent / "shared" / "vectors" / "noise.json"


def test_the_lock_file_names_no_registry():
    assert not re.search("https?:", (WEB / "deno.lock").read_text())


@pytest.mark.skipif(not NOISE_VECTORS.exists(), reason="The public Noise vectors are not here.")
def test_the_pages_noise_agrees_with_the_public_vectors():
    script = Path(__file__).with_name("noise_vectors.ts")
    command = [find_deno_bin(), "run", f"--config={WEB / 'deno.json'}", "--allow-read"]
    done = subprocess.run([*command, script, NOISE_VECTORS], check=True, stdout=subprocess.PIPE)
    vectors = json.loads(NOISE_VECTORS.read_text())["vectors"]
    assert {vector["protocol_name"].split("_")[1] for vector in vectors} == {"NK", "NKpsk0"}
    assert json.loads(done.stdout) == [
        {
            "hash": vector["handshake_hash"],
            "made": [
                message["payload" if index % 2 else "ciphertext"]
                for index, message in enumerate(vector["messages"])
            ],
        }
        for vector in vectors
    ]
