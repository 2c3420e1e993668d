# RUN: %python %s %root
"""Links lead to a file and a heading, paths exist, and the README lists each page."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
readme = root / "README.md"
for page in [readme, *root.glob("docs/*.md")]:
    assert page == readme or f"(docs/{page.name})" in readme.read_text(), page.name
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    for path in re.findall(r"`((?:lib|tools|test|utils|docs|\.ci)/[\w./-]*)`", prose):
        is_installed = page.name == "installing.md" and path.startswith("lib/")
        assert is_installed or (root / path).exists(), f"{page.name}: {path}"
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", re.sub(r"`[^`\n]*`", "", prose)):
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name}: {path}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {path}#{anchor}"
