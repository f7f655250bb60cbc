"""Names and numbers, as the HUD writes them."""

from d2kit.arpg.hud.tables import Phrase
from d2kit.arpg.stats.boosts import Modifier
from d2kit.arpg.stats.stats import Stat
from d2kit.core import Entity
from d2kit.data.values import Call
from d2kit.engine.api import World
from d2kit.spatial.api import Area, Label
from d2kit.spatial.maps.exits import Exit
from d2kit.view.widgets import Ui, translate
from d2kit.view.wording import label_of, spelt_out

EN_DASH, MINUS = "\N{EN DASH}", "\N{MINUS SIGN}"
FINE_BELOW = 10
"""Numbers smaller than this keep a decimal place."""
FINE_DAMAGE_BELOW = 3
RANK_STATS = ("skill-ranks", "skill-granted")
SCOPE_TABLES = ("skills", "statuses")


def numbered(label: str, number: int) -> str:
    """Return a page's label: "Wares", and then "Wares 2"."""
    return label if number == 1 else f"{label} {number}"


def name_of(world: World, entity: Entity) -> str:
    """Return an entity's label, or where it leads if it is an exit with none, or else nothing."""
    if entity.has(Label):
        return translate(entity[Label].text)
    area = world.table(Area).get(entity[Exit].to) if entity.has(Exit) else None
    return label_of(area) if area else ""


def number(value: float) -> str:
    digits = f"{value:.1f}".removesuffix(".0") if abs(value) < FINE_BELOW else f"{value:.0f}"
    return "0" if digits == "-0" else digits.replace("-", MINUS)


def signed(value: float) -> str:
    return ("+" if value >= 0 else "") + number(value)


def span(low: float, high: float) -> str:
    ends = number(low), number(max(low, high))
    return ends[0] if ends[0] == ends[1] else EN_DASH.join(ends)


def damage_span(low: float, high: float) -> str:
    """Format a range of damage, in whole points unless it is very small."""
    return span(low, high) if high < FINE_DAMAGE_BELOW else span(round(low), round(high))


def out_of(current: float, full: float) -> str:
    """Format "current / full". Anything above 0 shows as at least 1."""
    return f"{max(round(current), int(current > 0))} / {round(full)}"


def duration(seconds: float) -> str:
    """Format a time, short enough for the corner of an icon."""
    if seconds >= 100:
        return translate("{minutes}m", minutes=round(seconds / 60))
    return f"{seconds:.1f}" if seconds < 1 else f"{seconds:.0f}"


def modifier_text(world: World, stat: str, mode: str, amount: float) -> str:
    """Format a modifier, such as "+20% Armour"."""
    row = world.table(Stat)[stat]
    unit = "%" if mode == "percent" else row.unit
    return translate("{amount} {stat}", amount=signed(amount) + unit, stat=label_of(row))


def click_label(ui: Ui) -> str:
    """What presses a widget, on the device in use."""
    return translate("Click") if ui.is_pointing else ui.inputs.label("confirm")


def alternate_label(ui: Ui) -> str:
    return translate("Right-click") if ui.is_pointing else ui.inputs.label("alternate")


def describe_modifier(world: World, modifier: Modifier, amount: float) -> str:
    """Format a modifier with its `:for`, `:times` and `:if`. Empty if its stat is hidden."""
    if world.table(Stat)[modifier.stat].hidden:
        return ""
    text = modifier_text(world, modifier.stat, modifier.mode, amount)
    if modifier.for_:
        tables = filter(None, map(world.content.tables.get, SCOPE_TABLES))
        row = next(filter(None, (table.get(modifier.for_) for table in tables)), None)
        scope = label_of(row) if row else _group_name(modifier.for_)
        if modifier.stat in RANK_STATS:
            text = translate("{amount} to {skill}", amount=signed(amount), skill=scope)
        else:
            text = translate("{modifier} for {skill}", modifier=text, skill=scope)
    if modifier.amount.times:
        measure = call_text(world, modifier.amount.times)
        text = translate("{modifier} for each {measure}", modifier=text, measure=measure)
    if modifier.if_:
        condition = call_text(world, modifier.if_)
        text = translate("{modifier} while {condition}", modifier=text, condition=condition)
    return text


def _group_name(word: str) -> str:
    if word == "minions":
        return translate("Minions")
    return translate("{tag} skills", tag=translate(spelt_out(word)))


def call_text(world: World, call: Call) -> str:
    """Word a condition or a number: by its row of `modifier-phrases`, or else as it is written."""
    if phrase := world.table(Phrase).get(call.text):
        return translate(phrase.text)
    return call.text.replace("(", "").replace(")", "").replace("-", " ")
