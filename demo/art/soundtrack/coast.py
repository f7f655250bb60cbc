"""The second act, in A: the key of the drowned bell."""

from numpy.random import Generator

from demo.art.sound.dsp import Signal
from demo.art.sound.studio import CATHEDRAL, CAVERN, VAULT
from demo.art.soundtrack import struck, sustained
from demo.art.soundtrack.score import Player, Score
from demo.art.soundtrack.struck import drowned_bell, frame_drum, great_drum, lute, pizzicato, surge
from demo.art.soundtrack.sustained import (
    chant,
    concertina,
    crew,
    fiddle,
    glass,
    horn,
    hum,
    organ,
    organ_flute,
    spiccato,
    strings,
    whistle,
)


def fen(rng: Generator) -> Signal:
    """A Phrygian tune that limps in five, and the lights that lead it into strange keys."""
    score = Score(rng, tempo=72, metre=5, bars=22)
    path, astray = "Am Am Bb Am Gm Dm Bb Am ", "Fm C#m Fm E "
    tune = """
        A3:2 C4:1.5 Bb3:.5 A3:1 | E4:4 r:1 | F4:2 E4:.5 F4 D4:2 | E4:3 C4:1 A3 |
        Bb3:2 D4:1.5 C4:.5 Bb3:1 | A3:2 F4:2 E4:1 | D4:1.5 C4:.5 Bb3:3 | A3:4 r:1
    """
    lure = "C5:2 Ab5 G5:1 | G#5:3 E5:2 | F5:2 Ab5:1.5 G5:.5 F5:1 | E5:3 G#4:2"
    flickers = (
        "r:5 | A5:2 C6:1.5 Bb5:.5 A5:1 | r:5 | r:2 E5:3 | r:5 | r:2 D5:3 | F5:5 | E5:2 C5 A4:1"
    )
    reed, logs = Player(sustained.chalumeau, 0, -0.2), Player(struck.hollow_log, -5, 0.35)
    score.figure(logs, 0, "Am Am " + path, "F2", "1.2.43..2.")
    score.figure(logs, 14, path, "F2", "1.2.43.524")
    score.figure(Player(strings, -9), 0, "Am Am " + path + astray + path, "F2", "1----")
    score.tune(Player(drowned_bell, -5, 0.5), 0, "A3:10 | r:35 | A3:25 | A3:5")
    score.tune(reed, 2, tune)
    score.tune(Player(glass, -1, 0.3), 10, lure)
    score.hold(Player(hum, -6, -0.4), 10, astray, "G#3")
    score.figure(Player(struck.music_box, -10, -0.5), 10, astray, "C4", ".3.4..5.4.")
    score.tune(reed, 14, tune)
    score.tune(Player(glass, -6, 0.5), 14, flickers)
    score.drum(Player(frame_drum, -13, -0.3), 14, 8, "A2", "X..o..x...")
    return score.record(CATHEDRAL, -4)


def saltmarrow(rng: Generator) -> Signal:
    """A net-menders' song in six-eight. When it ends, the bell is heard under the harbour."""
    score = Score(rng, tempo=170, metre=6, bars=44)
    verse = "A A G D A F#m D E A A G D A F#m D,E A "
    line = """
        A4:2 C#5:1 B4:2 A4:1 | E5:3 C#5:2 A4:1 | B4:2 D5:1 B4:2 G4:1 | A4:3 F#4:2 E4:1 |
        A4:2 C#5:1 B4:2 A4:1 | F#5:3 E5:2 C#5:1 |
    """
    song = f"{line} D5:2 C#5:1 A4:2 F#4:1 | B4:5 r:1 | {line} D5:2 C#5:1 B4:2 G#4:1 | A4:5 r:1"
    refrain = "D A Bm F#m D A G E "
    soaring = """
        F#5:3 A5:2 F#5:1 | E5:3 C#5:2 E5:1 | D5:2 F#5:1 D5:2 B4:1 | C#5:3 A4 |
        F#5:2 G5:1 A5:2 F#5:1 | E5:2 C#5:1 A4:3 | B4:2 D5:1 G5:2 D5:1 | E5:5 r:1
    """
    descant = "E5:6 | A5 | G5:3 D5 | F#5:6 | E5 | A5 | F#5:3 D5 | G#5:5 r:1"
    box = Player(concertina, 0, 0.2)
    score.figure(Player(lute, -4, -0.4), 0, "A A " + verse + refrain + verse, "E2", "123423")
    score.tune(box, 2, song)
    score.figure(Player(pizzicato, -8), 18, refrain + verse, "A1", "1..2..")
    score.tune(Player(fiddle, 0, -0.15), 18, soaring)
    score.figure(box.by(-8), 18, refrain, "A3", ".c-.c-")
    score.tune(box, 26, song)
    score.hold(Player(hum, -8, -0.2), 26, verse, "E3")
    score.tune(Player(whistle, -6, 0.5), 26, descant)
    score.drum(Player(frame_drum, -14, 0.3), 18, 23, "D3", "X..x.o")
    score.tune(Player(drowned_bell, -3, 0.3), 42, "A3:3 C4:2 B3:1 | A3:6")
    score.tune(Player(strings, -9), 42, "A2+E3:12")
    return score.record(CAVERN, -10)


def wreckers(rng: Generator) -> Signal:
    """A hauling shanty: call and response, chorus, a hornpipe on the fiddle, and all again."""
    score = Score(rng, tempo=112, metre=4, bars=42, swing=0.14)
    verse, chorus = "Am Am Dm Am G C Dm,Em Am ", "C G Am Em F C Dm,E Am "
    call = """
        A3:1 C4:.5 B3 A3:1 E3 | A3:.5 A3 C4 D4 E4:2 | r:8 |
        G3:1 B3:.5 A3 G3:1 D4 | C4:.5 B3 C4 D4 E4:2
    """
    response = "r:8 | F4:1.5 E4:.5 D4:2 | E4:1 C4 A3:2 | r:8 | D4:1 C4 B3:1.5 G3:.5 | A3:3 r:1 |"
    together = """
        E4:2 G4:1.5 E4:.5 | D4:1 B3 G3:2 | C4:.5 C4 C4 D4 E4:1 C4 | B3:3 G3:1 |
        A3 C4 F4:1.5 E4:.5 | E4:1 C4 G3 C4 | D4:.5 F4 E4 D4 B3:1 G#3 | A3:3 r:1
    """
    hornpipe = """
        A4:.5 C5 B4 A4 E5 A4 C5 E5 | A5 G5 E5 D5 C5 D5 E5 C5 | D5 F5 E5 D5 A5 F5 D5 F5 |
        E5 C5 A4 C5 E5:1 A4 | G4:.5 B4 A4 G4 D5 B4 G5 D5 | E5 G5 E5 C5 G4 C5 E5 G5 |
        F5 E5 D5 F5 E5 D5 B4 G4 | A4:1 E5 A4 r
    """
    men, box = Player(crew, 0, -0.1), Player(concertina, -2, 0.35)
    for bar in (2, 26):
        score.tune(box, bar, call, 12)
        score.tune(men, bar, response + together, -12)
        score.tune(men.by(-2), bar, response + together)
        score.figure(box.by(-6), bar + 8, chorus, "G3", ".c.c")
    score.tune(Player(fiddle, 0, -0.3), 18, hornpipe)
    score.tune(Player(fiddle, -4, -0.4), 34, together, 12)
    score.figure(Player(lute, -6, 0.45), 18, verse * 2 + chorus, "G3", "..cc..c.")
    score.figure(Player(pizzicato, -5), 10, chorus + verse * 2 + chorus, "A1", "1.2.")
    score.tune(Player(strings, -10), 0, "A2:16 | r:8 | G2:4 | C3 | D3:2 E3 | A2:4")
    score.drum(Player(struck.boots, -5), 0, 42, "C2", "X.x. X.xx")
    score.drum(Player(struck.chain, -15, 0.5), 10, 32, "A5", ".x.X")
    return score.record(VAULT, -8)


def storm(rng: Generator) -> Signal:
    """Horns over a running sea, and the wreckers' chorus drawn out against the wind."""
    score = Score(rng, tempo=300, metre=6, bars=56)
    gale = "Am Am F F Dm Dm E E Am Am C G F Dm E E "
    warning = """
        A3:3 C4:2 B3:1 | A3:3 E4 | F4:6 | C4:3 A3 | D4:3 F4:2 E4:1 | D4:3 A4 | G#4:6 | E4:3 r |
        A4:3 C5:2 B4:1 | A4:3 E4 | G4 E4 | D4 B3 | C4 F4 | A4:2 G4:1 F4:3 | E4:9 r:3
    """
    chorus = "C C G G Am Am Em Em F F C C Dm E Am Am "
    shanty = """
        E4:6 | G4:4 E4:2 | D4:3 B3 | G3:6 | C4:2 C4:1 C4:2 D4:1 | E4:3 C4 | B3:9 G3:3 |
        A3 C4 | F4:4 E4:2 | E4:3 C4 | G3 C4 | D4:2 F4:1 E4:2 D4:1 | B3:3 G#3 | A3:9 r:3
    """
    whole = "Am Am Am Am " + gale + chorus + "Bb Bb E E " + gale
    score.figure(Player(spiccato, -4, -0.35), 0, whole, "E2", "123432")
    score.figure(Player(strings, -7), 4, gale + chorus + "Bb Bb E E " + gale, "A1", "1-----")
    for bar, bars in ((0, 36), (40, 16)):
        score.drum(Player(great_drum, -4), bar, bars, "A1", "X..x.. X..x.x X..x.. X.xXxx")
    score.drum(Player(frame_drum, -11, 0.45), 20, 36, "E3", "Xoxxox")
    score.tune(Player(horn, 0, 0.2), 4, warning)
    score.tune(Player(crew, 0, -0.1), 20, shanty)
    score.tune(Player(concertina, -4, 0.35), 20, shanty, 12)
    score.tune(Player(horn, 0, 0.2), 40, warning)
    score.tune(Player(fiddle, -3, -0.3), 40, warning, 12)
    score.hold(Player(strings, -8, 0.5), 36, "Bb Bb E E " + gale, "E4")
    score.tune(Player(struck.church_bell, -5, 0.4), 0, "A3:216 | Bb3:12 | E3 | A3")
    score.tune(Player(surge, -10, -0.2), 2, "E4:12 r:84 E4:12 r:108 E4:12 r:84 E4:12")
    return score.record(CAVERN, -9)


def abbey(rng: Generator) -> Signal:
    """Plainchant, a verse for the organ, and the chant again in fifths. A bar is one breath."""
    score = Score(rng, tempo=104, metre=20, bars=8)
    antiphon = """
        A4:2 C5:1 B4 A4:2 G4:1 A4 C5 D5 C5 B4 A4 G4 A4:3 r |
        A4:1 C5 D5 E5:2 E5:1 G5 E5 D5 C5 D5 E5:2 D5:1 B4:2 r:4 |
        E5:1 G5 E5 D5:2 C5:1 D5 B4 G4:2 A4:1 C5 B4:2 A4:3 r
    """
    verse = "Am,F,C,G,Am Dm,Am,F,Esus4,E"
    voluntary = "E5:4 F5:2 A5 G5:3 E5:1 D5:4 C5:2 E5 | F5:3 D5:1 E5:2 C5 A4 C5 B4:4 G#4"
    nuns, pipes = Player(chant, 0, -0.15), Player(organ_flute, -9, 0.2)
    score.tune(nuns.by(-1), 0, antiphon)
    score.tune(pipes, 0, "A2+E3:20 | A2+E3:16 G2+D3:4 | C3+G3:6 G2+D3:4 A2+E3:10")
    score.tune(Player(organ_flute, -2, 0.35), 3, voluntary)
    score.hold(pipes.by(3), 3, verse, "G3")
    score.figure(pipes, 3, verse, "E2", "11111")
    score.tune(nuns, 5, antiphon)
    score.tune(Player(chant, -3, 0.35), 5, antiphon, -7)
    score.tune(Player(hum, -8), 5, "D3:20 | A2:14 E3:6 | A2:6 C3:4 D3:10")
    score.tune(Player(drowned_bell, -6, 0.5), 0, "r:17 A3:40 A3:60 A3:40 A3:3")
    return score.record(CATHEDRAL, 1)


def abbess(rng: Generator) -> Signal:
    """A passacaglia: seven turns of a falling bass. The fifth is the lullaby that she once sang."""
    score = Score(rng, tempo=132, metre=3, bars=56)
    ground, cradle = "Am G F E Dm Am Bb E ", "A E D A F Dm Bb E "
    bass = "A2:3 | G2 | F2 | E2 | D2 | C2 | Bb1 | E2 |"
    lament = """
        A4:1 C5:1.5 B4:.5 | B4:2 D5:1 | C5:1.5 B4:.5 A4:1 | G#4:2 E4:1 |
        F4 A4 D5 | C5:2 E5:1 | F5:1.5 E5:.5 D5:1 | B4:3 |
    """
    descant = """
        E5:3 | D5:2 G5:1 | A5:2 F5:1 | E5:3 |
        F5:1 A5:1.5 G5:.5 | E5:1 C5 A4 | D5 F5:1.5 D5:.5 | E5:2 G#4:1 |
    """
    lullaby = """
        A5:1 C#6:1.5 B5:.5 | B5:2 G#5:1 | A5 F#5 D5 | E5:3 |
        A5:1 C6:1.5 A5:.5 | A5:2 F5:1 | F5 D5 Bb4 | B4:3
    """
    nuns, manual = Player(chant, 0, -0.2), Player(organ, -5, 0.35)
    for bar, turns in ((0, 4), (40, 2)):
        score.tune(Player(organ, -5), bar, bass * turns)
        score.drum(Player(great_drum, -4), bar, 8 * turns, "A1", "X...x. X..xx.")
        score.figure(Player(spiccato, -7, -0.45), bar, ground * turns, "A2", "113121")
    score.figure(manual, 0, ground * 2, "D3", "345435")
    score.tune(nuns, 8, lament + descant)
    score.hold(Player(hum, -6, 0.3), 16, ground, "A3")
    score.figure(manual.by(4), 24, ground, "D3", "345654543454")
    score.tune(Player(horn, -2, -0.2), 24, lament, -12)
    score.tune(Player(struck.music_box, -3, 0.2), 32, lullaby)
    score.hold(Player(hum, -7, -0.3), 32, cradle, "C#4")
    score.tune(nuns.by(1), 40, lament + descant)
    score.tune(Player(chant, -2, 0.3), 48, lament, -12)
    score.figure(manual, 40, ground * 2, "D3", "345654543454")
    score.drum(Player(frame_drum, -11, 0.5), 40, 16, "E3", "X.xox.X.xoxo")
    score.tune(Player(struck.church_bell, -5, 0.3), 0, "A3:24 A3 A3 A3:48 A3:24 A3")
    score.tune(Player(surge, -10), 22, "E4:6 r:42 E4:6")
    return score.record(CATHEDRAL, -6)
