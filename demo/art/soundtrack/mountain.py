"""The third act, in F sharp. The motif never comes to its last note."""

from numpy.random import Generator

from demo.art.sound.dsp import Signal
from demo.art.sound.studio import CATHEDRAL, CAVERN, VAULT
from demo.art.soundtrack import struck
from demo.art.soundtrack.score import Player, Score
from demo.art.soundtrack.struck import anvil, drop_hammer, dulcimer, frame_drum, music_box, tick
from demo.art.soundtrack.sustained import (
    chant,
    crew,
    fiddle,
    glass,
    horn,
    hum,
    organ,
    spiccato,
    strings,
    whistle,
)


def peaks(rng: Generator) -> Signal:
    """A horn across a valley, its echo, and snow that hangs in the air."""
    score = Score(rng, tempo=60, metre=4, bars=22)
    valley, heights = "F#m D A E F#m Bm D C#sus4 ", "D E C#m F#m Bm A G C#sus4 "
    opening = "F#3:1 A3 G#3:2 | r:1 F#3:.5 A3 D4:1 F#4 | E4:3 C#4:1 | B3:3 r:1 |"
    call = opening + "F#4 A4 G#4:2 | F#4:1.5 D4:.5 B3:2 | A3:1 D4 F#4 E4:.5 D4 | C#4:3 r:1"
    climb = """
        A4:1 D5 F#5:2 | G#5:1.5 F#5:.5 E5:2 | E5:1 G#5 B5:1.5 G#5:.5 | A5:3 F#5:1 |
        D5 F#5 B5:1.5 A5:.5 | E5:2 C#5 | D5:1 B4 F#5:2 | G#5:3 r:1
    """
    whole = "F#m F#m " + valley + heights + "F#m D A E"
    score.hold(Player(glass, -12, 0.4), 0, "F#m F#m " + valley, "C#5")
    score.figure(Player(strings, -9, -0.1), 0, whole, "B1", "1---")
    score.figure(Player(music_box, -10, -0.5), 0, whole, "A3", "5..4..6.")
    score.tune(Player(horn, 0, -0.25), 2, call)
    score.tune(Player(horn, -13, 0.8), 2, "r:13 E4:1 B3:2 | r:13 F#4:1 C#4:2")
    score.tune(Player(fiddle, -1, 0.2), 10, climb)
    score.hold(Player(strings, -6, -0.35), 10, heights, "F#3")
    score.figure(Player(struck.harp, -7, 0.45), 10, heights, "F#2", "12345432")
    score.tune(Player(whistle, -3, 0.3), 18, opening, 12)
    score.hold(Player(hum, -10, -0.4), 18, "F#m D A E", "C#3")
    return score.record(CATHEDRAL, -3)


def highhearth(rng: Generator) -> Signal:
    """A miners' round dance in seven, on the hammered dulcimer."""
    score = Score(rng, tempo=220, metre=7, bars=44)
    round_, turn = "F#m E A B F#m E C#m F#m ", "A E D A Bm F#m D E "
    dance = """
        F#4:2 A4 G#4:3 | B4:2 G#4 E4:1 F#4 G#4 | A4:2 C#5 E5 C#5:1 | D#5:2 B4 F#4:3 |
        F#4:2 A4 G#4:1 A4 C#5 | E5:2 B4 G#4:1 A4 B4 | C#5:2 B4 G#4 E4:1 | F#4:4 r:3 |
    """
    leap = """
        E5:2 E5 C#5:1 E5 A5 | G#5:2 E5 B4:3 | D5:2 F#5 A5:1 F#5 D5 | C#5:4 A4:3 |
        B4:2 D5 F#5:1 E5 D5 | C#5:2 A4 F#4:3 | A4:2 D5 F#5 E5:1 | E5:4 G#4:3 |
    """
    hammers, fiddler = Player(dulcimer, 0, 0.25), Player(fiddle, -1, -0.3)
    score.figure(hammers.by(-5), 0, "F#m F#m E F#m", "E2", "1.3.232")
    score.tune(Player(fiddle, -11, -0.3), 0, "F#2+C#3:14 | E2+B2:7 | F#2+C#3")
    score.tune(hammers, 4, dance * 2)
    score.figure(Player(struck.lute, -7, -0.45), 4, round_ * 2, "E2", "1.3.2.4")
    score.tune(Player(whistle, -5, -0.1), 12, dance, 12)
    score.figure(Player(struck.pizzicato, -7), 12, round_ + turn * 2 + round_, "A1", "1...2..")
    score.tune(fiddler, 20, leap * 2)
    score.figure(hammers.by(-5), 20, turn * 2, "E2", "1343543")
    score.hold(Player(hum, -7, 0.1), 28, turn + round_, "C#3")
    score.tune(hammers, 36, dance, 12)
    score.tune(fiddler.by(-2), 36, dance)
    score.drum(Player(frame_drum, -11), 12, 32, "B2", "X.x.X.o X.x.Xoo")
    score.drum(Player(anvil, -17, 0.6), 28, 16, "C#6", "....x..")
    return score.record(VAULT, -7)


def foundry(rng: Generator) -> Signal:
    """Tuned anvils in threes against a drop hammer, low brass, and the thralls' work song."""
    score = Score(rng, tempo=100, metre=4, bars=36)
    pour, toil = "F#m F#m D C#m F#m A G C# ", "Bm Bm F#m F#m G Em C#sus4 C# "
    brass = """
        F#3:2 A3 | G#3:3 r:1 | F#3:1.5 A3:.5 D4:2 | C#4:3 r:1 |
        F#3:1 A3 C#4 F#4 | E4:3 C#4:1 | D4:1.5 B3:.5 G3:2 | G#3:3 r:1
    """
    song = """
        B3:1.5 B3:.5 D4:1 C#4 | B3:2 F#3 | A3:1.5 A3:.5 C#4:1 B3 | A3:2 F#3 |
        B3:1.5 B3:.5 D4:2 | E4:1.5 D4:.5 B3:2 | C#4:4 | E#3:2 G#3
    """
    riff = "F#4:.75 A4 G#4:.5 r C#4 C#4 E4 | F#4:.75 A4 G#4:.5 r:1 C#5:.25 B4 G#4:.5 |"
    smith, striker = Player(anvil, -2, -0.35), Player(anvil, -8, 0.55)
    score.drum(Player(drop_hammer, -4), 0, 36, "F#1", "X....... X.....x.")
    score.drum(Player(struck.chain, -15, 0.3), 4, 32, "F#5", "..x...xo")
    score.tune(Player(struck.surge, -15, -0.2), 0, "r:6 A3:2 |" * 18)
    score.tune(smith, 0, riff * 2)
    score.figure(smith.by(-4), 4, pour + toil, "C#3", "3..4..2...3.2.3.")
    score.tune(Player(horn, 0, 0.1), 4, brass)
    score.figure(Player(spiccato, -6), 4, pour + toil + "F#m " * 8 + pour, "B1", "1.11.1.3")
    score.tune(Player(crew, -1, -0.1), 12, song)
    score.tune(Player(crew, -4, 0.2), 12, song, -12)
    score.tune(smith, 20, riff * 4)
    score.tune(striker, 22.5, riff * 2, 12)
    score.drum(Player(frame_drum, -10, -0.4), 24, 12, "F#2", "X..x..x.X.oxx.xo")
    score.tune(Player(horn, 0, 0.1), 28, brass, 12)
    score.tune(Player(horn, -3, -0.2), 28, brass)
    score.hold(Player(strings, -8, 0.4), 28, pour, "C#4")
    score.figure(striker, 28, pour, "C#3", "5..4..3.5..6..4.")
    return score.record(CAVERN, -8)


def founder(rng: Generator) -> Signal:
    """His hammer and clock, the two keepers called back in their own keys, and a stopped hour."""
    score = Score(rng, tempo=138, metre=4, bars=52)
    will, grief = "F#m F#m D Bm G G C#sus4 C# ", "F#m E D A Bm F#m G C# "
    theme = """
        F#4:2 A4:1.5 G#4:.5 | r:2 C#4:1 F#4 | A4:2 D5:1.5 C#5:.5 | B4:3 F#4:1 |
        G4:2 B4:1.5 A4:.5 | G4:1 B4 D5:2 | C#5:4 | G#4:2 E#4
    """
    lament = """
        C#5:2 F#5:1.5 E5:.5 | E5:2 B4 | D5 F#5:1.5 E5:.5 | C#5:3 A4:1 |
        B4:2 D5:1.5 C#5:.5 | A4:2 F#4 | G4:1 B4 D5 B4 | G#4:4
    """
    warden = "D2:.5 D2 D3 D2 Eb2 D2 D3 C2 | D2 D2 D3 D2 Ab2 G2 F2 Eb2 |"
    drowned = "Am G F E Dm Am Bb C# "
    abbess = """
        A4:2 C5:1.5 B4:.5 | B4:3 D5:1 | C5:2 B4:1 A4 | G#4:3 E4:1 |
        F4:2 A4:1 D5 | C5:3 E5:1 | F5:2 E5:1 D5 | C#5:4
    """
    bows, horns = Player(spiccato, -4, -0.3), Player(horn, 0, 0.15)
    score.drum(Player(tick, -15, 0.6), 0, 37, "C#6", "XxXx")
    for bar, chords in ((0, "F#m F#m F#m F#m " + will + grief), (40, will + "F#m G F#m C#")):
        bars = len(chords.split())
        score.figure(bows, bar, chords, "C#2", "11311312")
        score.drum(Player(drop_hammer, -5), bar, bars, "F#1", "X..x..x. X.......")
        score.drum(Player(frame_drum, -10, 0.4), bar, bars, "C#3", "..X...X. ..X.oxXx")
    score.tune(horns, 4, theme)
    score.figure(Player(anvil, -9, 0.5), 4, will, "C#3", "3..4..5.")
    score.tune(Player(strings, 0, -0.15), 12, lament)
    score.tune(horns.by(-3), 12, lament, -12)
    score.hold(Player(hum, -7, 0.4), 12, grief, "F#3")
    score.drum(Player(struck.great_drum, -4), 20, 16, "D2", "X..x..x. X..x.xxx")
    score.tune(bows.by(1), 20, warden * 4)
    score.tune(Player(struck.church_bell, -1, 0.3), 20, "D3:4 | F3:2 E3 | D3:8 |" * 2)
    score.tune(Player(hum, -4, -0.2), 20, "D3+A3:8 | Eb3+Bb3 | D3+A3 | Ab3+D4")
    score.tune(Player(chant, 0, -0.2), 28, abbess)
    score.figure(Player(organ, -5, 0.35), 28, drowned, "D3", "34543545")
    score.figure(Player(organ, -6), 28, drowned, "A1", "1---")
    score.tune(Player(music_box, -5, 0.2), 36, "r:2 F#5 | A5 G#5 | r:8")
    score.tune(Player(glass, -9, -0.3), 36, "C#5+G#5:16")
    score.tune(Player(struck.surge, -8), 38, "r:2 E4:6")
    score.tune(horns, 40, theme + "| F#4:2 A4:1.5 G#4:.5 | G4:4 | F#4:2 A4:1.5 G#4:.5 | G#4:4")
    score.tune(Player(chant, -2, -0.3), 40, theme)
    score.hold(Player(organ, -7, 0.3), 40, will + "F#m G F#m C#", "F#3")
    score.figure(Player(anvil, -8, 0.5), 40, will + "F#m G F#m C#", "C#3", "35.45.35")
    return score.record(CAVERN, -8)
