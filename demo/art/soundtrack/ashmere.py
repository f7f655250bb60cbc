"""The Mourning Fields by day, and the ending, which is the same air in the major."""

from numpy.random import Generator

from demo.art.sound.dsp import Signal
from demo.art.sound.studio import CAVERN
from demo.art.soundtrack.score import Player, Score
from demo.art.soundtrack.struck import handbell, harp, pizzicato
from demo.art.soundtrack.sustained import concertina, fiddle, horn, hum, strings, whistle


def fields(rng: Generator) -> Signal:
    """A shepherd's air in D Dorian: verse, refrain, and verse with a cello beneath."""
    score = Score(rng, tempo=92, metre=3, bars=52)
    verse = "Dm Dm C G F C Am Am Dm F C G Bb C Dm Dm "
    air = """
        D5:1 F5:1.5 E5:.5 | D5:2 A4:1 | C5 D5 E5 | D5:1.5 B4:.5 G4:1 |
        A4 C5 F5 | E5:1.5 D5:.5 C5:1 | A4:3 | r:2 A4:1 |
        D5 F5:1.5 E5:.5 | F5:1 G5 A5 | G5:1.5 E5:.5 C5:1 | D5:2 B4:1 |
        D5 F5:1.5 D5:.5 | E5:1 C5 E5 | D5:3
    """
    refrain = "F C Dm Am Bb F Gm C F C Dm Bb Gm Bb Asus4 A "
    answer = """
        A4:2 C5:1 | G4:2 E4:1 | F4 A4 D5 | C5:2 A4:1 |
        Bb4:1.5 C5:.5 D5:1 | C5 A4 F4 | G4:1.5 A4:.5 Bb4:1 | G4:3 |
        A4:1 C5 F5 | E5:2 C5:1 | D5:1.5 E5:.5 F5:1 | D5:2 Bb4:1 |
        G4 Bb4:1.5 A4:.5 | F4:1 Bb4 D5 | D5:2 E5:1 | C#5:3
    """
    beneath = """
        F3:3 | A3 | G3 | B3:2 G3:1 | F3:3 | G3 | E3:1 A3 B3 | C4:3 |
        A3 | C4 | E4:2 C4:1 | B3:3 | Bb3 | G3 | F3:1 A3:1.5 G3:.5 | F3:3
    """
    shepherd, harper = Player(whistle, 0, 0.2), Player(harp, -4, -0.35)
    score.figure(harper, 0, "Dm G Dm G " + verse, "F2", "123-4-")
    score.figure(harper, 20, refrain + verse, "F2", "123453")
    score.tune(Player(handbell, -7, 0.5), 0, "D5:3 | G5:1.5 r | D5:1 F5:1.5 E5:.5 | D5:3")
    score.tune(shepherd, 4, air)
    score.tune(Player(fiddle, 0, -0.1), 20, answer)
    score.hold(Player(strings, -9, 0.45), 20, refrain, "F3")
    score.figure(Player(pizzicato, -9), 20, refrain + verse, "A1", "1..")
    score.tune(shepherd, 36, air)
    score.tune(Player(fiddle, -5, -0.15), 36, beneath)
    return score.record(CAVERN, -8)


def ending(rng: Generator) -> Signal:
    """The air, Saltmarrow's refrain, and the Founder's call, at last with its fourth note."""
    score = Score(rng, tempo=76, metre=3, bars=44)
    opening, close = "D D A G D A Bm Asus4 ", "D D Em F#m G A D D "
    rising = """
        D5:1 F#5:1.5 E5:.5 | D5:2 A4:1 | C#5 D5 E5 | D5:1.5 B4:.5 G4:1 |
        A4 D5 F#5 | E5:1.5 D5:.5 C#5:1 | B4:3 | r:2 A4:1 |
    """
    homing = """
        D5:1 F#5:1.5 E5:.5 | F#5:1 G5 A5 | B5:1.5 G5:.5 E5:1 | A5:2 F#5:1 |
        G5 B4:1.5 D5:.5 | F#5:1 E5 C#5 | D5:5 r:1
    """
    shore, summit = "G D Em Bm G D C A ", "F#m D Bm F#m G Em Asus4 A "
    refrain = """
        B4:2 D5:.5 B4 | A4:2 F#4:.5 A4 | G4:1 B4 G4:.5 E4 | F#4:2 D4:1 |
        B4 D5:1.5 B4:.5 | A4:1 F#4 D4 | E4 G4 C5 | A4:3
    """
    call = """
        F#4:1 A4:1.5 G#4:.5 | F#4:3 | D4:1 F#4 B4 | A4:3 |
        B4:1 D5:1.5 C#5:.5 | B4:1 G4 E4 | D4:3 | E4
    """
    bells, harper = Player(handbell, -4, 0.3), Player(harp, -4, -0.35)
    score.tune(bells, 0, "D4:2 A4 F#5")
    score.figure(harper, 2, opening + close, "F2", "1-3-4-")
    score.tune(Player(whistle, -1, 0.2), 2, rising + homing)
    score.hold(Player(strings, -10, 0.45), 10, close + shore, "F#3")
    score.figure(harper, 18, shore + summit + close, "F2", "123453")
    score.tune(Player(concertina, -1, -0.15), 18, refrain)
    score.tune(Player(horn, 1, 0.1), 26, call)
    score.hold(Player(hum, -6, 0.4), 26, summit + close + "D", "A3")
    score.figure(Player(strings, -7), 26, summit + close, "A1", "1--")
    score.tune(Player(strings, 1, -0.2), 34, homing)
    score.tune(Player(whistle, -3, 0.2), 34, homing)
    score.tune(
        Player(horn, -4, 0.1), 34, "A3:3 | D4 | E4:2 G4:1 | F#4:3 | D4 | E4:2 G4:1 | F#4:5 r:1"
    )
    score.tune(bells, 40, "D5:1 F#5:1.5 E5:.5 | D5:3 | D4+A4+F#5:6")
    return score.record(CAVERN, -6)
