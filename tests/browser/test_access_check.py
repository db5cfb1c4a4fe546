"""The check that the other tests rely on can fail, although their pages are transparent."""

import pytest


@pytest.mark.parametrize("colour_only", [False, True])
def test_faint_text_is_a_fault(device, check_access, colour_only):
    page = device()
    page.evaluate("""document.body.innerHTML = '<p style="color: #eee">Your turn</p><input>'""")
    with pytest.raises(AssertionError, match="color-contrast") as faults:
        check_access(page, colour_only)
    assert ("label: <input>" in str(faults.value)) != colour_only
