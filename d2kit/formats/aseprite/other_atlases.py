"""Detecting the JSON atlases of other tools, which resemble Aseprite's sheets."""

import re

from d2kit.formats.aseprite.json_fields import JsonObject

TOOLS = {
    "aseprite": "Aseprite",
    "libresprite": "Aseprite",
    "codeandweb": "TexturePacker",
    "texturepacker": "TexturePacker",
}
"""Tool names, by a word in the URL that each writes as its "app"."""
LONGEST_APP = 80


def refuse_other_atlas(root: JsonObject) -> None:
    """Raise for another tool's atlas, unless it has Aseprite's tags: some imitate its export."""
    meta, frames = root.values.get("meta"), root.values.get("frames")
    meta = meta if isinstance(meta, dict) else {}
    app = str(meta.get("app", ""))[:LONGEST_APP]
    tool = next((TOOLS[word] for word in re.findall(r"\w+", app.lower()) if word in TOOLS), app)
    entries = list(frames.values()) if isinstance(frames, dict) else frames
    is_timed = isinstance(entries, list) and any(
        isinstance(entry, dict) and "duration" in entry for entry in entries
    )
    if "frameTags" in meta or tool == "Aseprite" or (not tool and (is_timed or not entries)):
        return
    maker = tool or "TexturePacker or a tool like it (its frames have no durations or tags)"
    raise root.error(
        f"an atlas from {maker} is not supported; use an .aseprite file, Aseprite's Export Sprite "
        "Sheet, or a PNG of frames that is described in grid-sheets"
    )
