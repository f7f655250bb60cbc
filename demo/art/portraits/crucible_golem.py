"""The Crucible, without the stream that shows only while it pours."""

from dataclasses import replace

from demo.art.creatures.cast import crucible_golem
from demo.art.creatures.craft.figure import Figure


def build() -> Figure:
    figure = crucible_golem.build()
    return replace(figure, body=figure.body.only(figure.body.weights["stream"] == 0))
