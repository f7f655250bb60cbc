import codecs

import pytest

from d2kit.formats.resource import MemoryFile
from d2kit.formats.tiled.documents import parse_document
from d2kit.formats.tiled.property_edits import with_property

NEW = '<property name="max" value="9"/>'
OTHER = '<property name="a" value="é > b"/>'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("/>", f">\n   <properties>\n    {NEW}\n   </properties>\n  </object>"),
        ("><point/></object>", f">\n   <properties>\n    {NEW}\n   </properties><point/></object>"),
        (
            f">\n   <properties>\n    {OTHER}\n   </properties>\n  </object>",
            f">\n   <properties>\n    {NEW}\n    {OTHER}\n   </properties>\n  </object>",
        ),
        (
            f'><properties>{OTHER}<property name="max">7\n</property></properties></object>',
            f"><properties>{OTHER}{NEW}</properties></object>",
        ),
        (
            "><properties><property name='Max' type='int' value='7'/></properties></object>",
            '><properties><property name="Max" type="int" value="9"/></properties></object>',
        ),
    ],
)
@pytest.mark.parametrize(("mark", "ending"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_one_property_is_set_and_all_else_stays(before, after, mark, ending):
    def saved(rest):
        text = f'<map><!-- ü -->\n  <object id="1" name="ö>"{rest}\n  <object id="2"/>\n</map>'
        return mark + text.replace("\n", ending).encode()

    owner = parse_document(MemoryFile("a.tmx", {}), saved(before), "map").find("object")
    assert with_property(saved(before), owner, "max", "9") == saved(after)


def test_a_file_of_one_line_may_have_a_byte_order_mark():
    data = codecs.BOM_UTF8 + '<map><a n="😀"/><object/><b/></map>'.encode()
    owner = parse_document(MemoryFile("a.tmx", {}), data, "map").find("object")
    edited = with_property(data, owner, "max", "9")
    assert parse_document(MemoryFile("a.tmx", {}), edited, "map").all("object", "properties")
