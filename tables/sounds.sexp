;; A sound plays assets/sounds/NAME.ogg, or one of NAME-1.ogg, NAME-2.ogg...
;; The files are all equally loud, so the volumes here are the mix.

;; Fighting
(deftable sounds
  (name volume (pitch (0.92 1.08)) (voices 3))
  (:swing-light (0.3 0.4))
  (:swing-heavy (0.4 0.5))
  (:bow-release (0.45 0.55))
  (:block (0.7 0.8)))

(defrules sounds :block block)

(deftable sounds
  (name (volume (0.65 0.8)) (pitch (0.9 1.1)) (voices 3))
  (:blade-flesh) (:blade-bone) (:blade-chitin) (:blade-metal) (:blade-wood)
  (:blunt-flesh) (:blunt-bone) (:blunt-chitin) (:blunt-metal) (:blunt-wood)
  (:fists-flesh) (:fists-bone) (:fists-chitin-1) (:fists-chitin-2) (:fists-metal) (:fists-wood)
  (:arrow-flesh) (:arrow-bone) (:arrow-chitin) (:arrow-metal) (:arrow-wood)
  (:claws-flesh) (:claws-bone) (:claws-chitin) (:claws-metal) (:claws-wood)
  (:mandibles-flesh-1) (:mandibles-flesh-2) (:mandibles-bone) (:mandibles-chitin)
  (:mandibles-metal) (:mandibles-wood))

(deftable impact-sounds
  (weapon-class armor-class sound :index (weapon-class armor-class))
  (:blade :flesh (:blade-flesh))
  (:blade :bone (:blade-bone))
  (:blade :chitin (:blade-chitin))
  (:blade :metal (:blade-metal))
  (:blade :wood (:blade-wood))
  (:blunt :flesh (:blunt-flesh))
  (:blunt :bone (:blunt-bone))
  (:blunt :chitin (:blunt-chitin))
  (:blunt :metal (:blunt-metal))
  (:blunt :wood (:blunt-wood))
  (:fists :flesh (:fists-flesh))
  (:fists :bone (:fists-bone))
  (:fists :chitin (:fists-chitin-1 :fists-chitin-2))
  (:fists :metal (:fists-metal))
  (:fists :wood (:fists-wood))
  (:arrow :flesh (:arrow-flesh))
  (:arrow :bone (:arrow-bone))
  (:arrow :chitin (:arrow-chitin))
  (:arrow :metal (:arrow-metal))
  (:arrow :wood (:arrow-wood))
  (:claws :flesh (:claws-flesh))
  (:claws :bone (:claws-bone))
  (:claws :chitin (:claws-chitin))
  (:claws :metal (:claws-metal))
  (:claws :wood (:claws-wood))
  (:mandibles :flesh (:mandibles-flesh-1 :mandibles-flesh-2))
  (:mandibles :bone (:mandibles-bone))
  (:mandibles :chitin (:mandibles-chitin))
  (:mandibles :metal (:mandibles-metal))
  (:mandibles :wood (:mandibles-wood)))

;; Walking
(deftable sounds
  (name (volume (0.17 0.24)) (pitch (0.9 1.1)) (reach 10))
  (:step-grass) (:step-dirt) (:step-stone) (:step-wood))

(deftable footsteps
  (surface sound)
  (:grass :step-grass)
  (:dirt :step-dirt)
  (:stone :step-stone)
  (:wood :step-wood)
  (:any :step-dirt))

;; Voices
(deftable sounds
  (name (volume (0.4 0.5)) (voices 2) (pitch (0.92 1.08)))
  (:skeleton-alert 0.5 1) (:skeleton-hurt) (:skeleton-death 0.7 3)
  (:zombie-alert 0.5 1) (:zombie-hurt) (:zombie-death 0.7 3)
  (:gnawer-alert 0.5 1) (:gnawer-hurt) (:gnawer-death 0.7 3)
  (:spider-alert 0.5 1) (:spider-hurt) (:spider-death 0.7 3)
  (:hound-alert 0.5 1) (:hound-hurt) (:hound-death 0.7 3)
  (:shaman-alert 0.5 1) (:shaman-hurt) (:shaman-death 0.7 3)
  (:brute-alert 0.5 1) (:brute-hurt) (:brute-death 0.7 3)
  (:wraith-alert 0.5 1) (:wraith-hurt) (:wraith-death 0.7 3))

(deftable sounds
  (name volume reach (voices 1) (pitch (0.97 1.03)))
  (:hero-alert 0.5) (:hero-hurt 0.55) (:hero-death 0.9)
  (:bell-warden-alert 1 40) (:bell-warden-hurt 0.6 24) (:bell-warden-death 1 40))

;; Spells
(deftable sounds
  (name volume (pitch (0.94 1.06)) (voices 3) reach)
  (:fire-cast 0.55)
  (:explosion 0.95 (0.85 1.1) _ 22)
  (:frost 0.55)
  (:lightning 0.75 _ _ 20)
  (:teleport 0.6)
  (:summon 0.7 1 2)
  (:war-cry 0.85 (0.97 1.03) 1)
  (:whirlwind 0.55 _ 2)
  (:poison-spit 0.5)
  (:portal 0.7 1 1)
  (:dash 0.45)
  (:leap-land 0.8)
  (:chain-hook 0.6)
  (:charge-up 0.45 1 2)
  (:beam-hum 0.35 1 2)
  (:ward 0.55 _ 2))

;; Things
(deftable sounds
  (name volume (pitch (0.95 1.05)) (voices 3))
  (:potion 0.55)
  (:gold 0.4)
  (:item-drop 0.45)
  (:chest 0.65)
  (:barrel-break 0.75)
  (:urn-break 0.65)
  (:shrine 0.7 1 1))

;; What a deaf player must not miss
(deftable sounds
  (name        caption                    volume  (pitch (0.95 1.05))  (voices 3)  reach  bus)
  (bell-toll   "A bell tolls"             1       1                    _           60)
  (gong        "A gong sounds the alarm"  1       1                    2           60)
  (raise-dead  "The dead stir"            0.65    (0.94 1.06)          2)
  (ward-break  "A ward breaks"            0.65    (0.94 1.06)          2)
  (door        "A door swings"            0.6)
  (locked      "A lock rattles"           0.6     _                    1)
  (trap        "A trap springs"           0.8)
  (rare-drop   "Something rare falls"     0.75    1                    2)
  (chains      "Chains rattle"            0.1     (0.85 1.1)           1           _      ambience)
  (rockfall    "Rocks fall"               0.2     (0.85 1.1)           1           _      ambience)
  (thunder     "Thunder"                  0.8     (0.75 1.05)          2           _      ambience))

;; The interface, which is still heard while the game is paused
(deftable sounds
  (name volume (voices 2) (bus :interface))
  (:click 0.4)
  (:refusal 0.45)
  (:item-pick-up 0.45)
  (:equip 0.5)
  (:level-up 0.9)
  (:quest-done 0.85)
  (:socket 0.55)
  (:anvil 0.55)
  (:identify 0.5)
  (:achievement 0.8))

;; Loops, for emitters and ambiences
(deftable sounds
  (name volume pitch reach (voices 3) (bus :ambience) (loop t))
  (:fire-loop 0.3 (0.9 1.1) 7)
  (:drip-loop 0.3 (0.85 1.15) 10)
  (:portal-hum 0.5 1 9)
  (:wind 0.45)
  (:crickets 0.07)
  (:crypt-air 0.35)
  (:cave-air 0.4)
  (:birdsong 0.13)
  (:frogs 0.2)
  (:surf 0.5)
  (:flood 0.35)
  (:ice-air 0.25)
  (:workings 0.35)
  (:furnace 0.5)
  (:rain 0.5)
  (:gale 0.6))

(deftable sounds
  (name volume (pitch (0.85 1.1)) (voices 1) (bus :ambience))
  (:gust 0.2) (:crow 0.12) (:owl 0.12) (:timber 0.1) (:moan 0.12)
  (:gull 0.1) (:bittern 0.2) (:far-ice 0.16))

(defambience wilds
  (wind :volume (0.35 1) :every (4 11))
  (gust :volume (0.4 1) :every (9 22))
  (crow :volume (0.4 1) :every (20 50)))

(defambience village
  (wind :volume (0.15 0.5) :every (6 14))
  (crickets :volume (0.3 1) :every (8 20))
  (owl :volume (0.5 1) :every (30 70))
  (timber :volume (0.4 1) :every (15 40)))

(defambience crypt
  (crypt-air :volume (0.5 1) :every (6 15))
  (chains :volume (0.4 1) :every (18 45))
  (moan :volume (0.4 1) :every (25 60)))

(defambience caves
  (cave-air :volume (0.6 1) :every (6 15))
  (drip-loop :volume (0 0.6) :every (9 20))
  (rockfall :volume (0.4 1) :every (20 55)))

(defambience birds
  (birdsong :volume (0.3 1) :every (8 20))
  (wind :volume (0.15 0.5) :every (6 14))
  (crow :volume (0.3 0.7) :every (40 90)))

(defambience fen
  (frogs :volume (0.3 1) :every (7 18))
  (wind :volume (0.1 0.4) :every (6 14))
  (bittern :volume (0.5 1) :every (18 45)))

(defambience shore
  (surf :volume (0.6 1) :every (8 20))
  (wind :volume (0.2 0.6) :every (5 12))
  (gull :volume (0.3 1) :every (9 28)))

;; Planks over water: a town on stilts, or a wreck.
(defambience harbour
  (surf :volume (0.25 0.5) :every (8 20))
  (timber :volume (0.5 1) :every (8 22))
  (gull :volume (0.3 0.8) :every (15 45)))

(defambience abbey
  (flood :volume (0.6 1) :every (6 15))
  (drip-loop :volume (0.1 0.7) :every (9 20))
  (moan :volume (0.3 0.8) :every (35 80)))

(defambience peaks
  (wind :volume (0.5 1) :every (4 11))
  (gale :volume (0 0.3) :every (7 16))
  (rockfall :volume (0.2 0.6) :every (35 80)))

(defambience ice-cave
  (ice-air :volume (0.5 1) :every (6 15))
  (far-ice :volume (0.4 1) :every (10 30)))

(defambience mine
  (workings :volume (0.5 1) :every (6 15))
  (drip-loop :volume (0 0.4) :every (9 20))
  (rockfall :volume (0.4 1) :every (25 60)))

(defambience foundry
  (furnace :volume (0.6 1) :every (5 12))
  (chains :volume (0.5 1) :every (10 28)))

;; Weathers, which are heard over an area's own.
(defambience rain (rain :volume (0.55 0.85) :every (6 14)))
(defambience storm (rain :volume (0.85 1) :every (4 9)) (gale :volume (0.4 0.9) :every (3 8)))
(defambience blizzard (gale :volume (0.6 1) :every (3 8)))

;; Music, in assets/music/
(deftable sounds
  (name volume (bus :music) (loop t))
  (:music-title 0.9)
  (:music-village 0.55)
  (:music-crypt 0.5)
  (:music-caves 0.5)
  (:music-boss 0.75)
  (:music-fields 0.5)
  (:music-fen 0.5)
  (:music-saltmarrow 0.5)
  (:music-wreckers 0.5)
  (:music-storm 0.7)
  (:music-abbey 0.5)
  (:music-abbess 0.75)
  (:music-peaks 0.5)
  (:music-highhearth 0.5)
  (:music-foundry 0.55)
  (:music-founder 0.75)
  (:music-ending 0.85))
