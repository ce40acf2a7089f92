import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.usefixtures("kernel")
@pytest.mark.release
def test_the_kernel_passes_its_tests_under_the_address_and_undefined_behaviour_sanitizers(tmp_path):
    runtime = subprocess.check_output(["cc", "-print-file-name=libasan.so"], text=True).strip()
    if not Path(runtime).is_absolute():
        pytest.skip("GCC's AddressSanitizer is missing. Install it with: sudo apt-get install gcc")
    sanitized = {
        "CC": "cc -g -fsanitize=address,undefined -fno-sanitize-recover=all",
        "LD_PRELOAD": runtime,
        # Python's own allocator would hide the bounds of small blocks, and it frees little on exit.
        "PYTHONMALLOC": "malloc",
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    tests = Path(__file__).with_name("test_kernel.py")
    command = [sys.executable, "-m", "pytest", "--capture=no", f"--basetemp={tmp_path}", tests]
    # The other folders' fixtures and plugins are slow to import under a sanitizer.
    command.append(f"--confcutdir={tests.parent}")
    done = subprocess.run(command, env=os.environ | sanitized, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert b"__asan_report" in next(tmp_path.rglob("kernel.abi3.so")).read_bytes()
