;;; The magic of magic and rare items, and the names that rares are given.

(deftable affixes
  (name         label          level  on                         modifiers)
  (keen         "Keen"         1      (melee bow)                ((damage-max (1 3))))
  (cruel        "Cruel"        3      (melee bow)                ((weapon-power (15 30))))
  (merciless    "Merciless"    6      (melee bow)                ((weapon-power (35 55))))
  (fiery        "Fiery"        2      (weapon jewel)             ((fire-damage (1 4))))
  (rimed        "Rimed"        3      (weapon gloves)            ((frost-damage (2 5))))
  (deadly       "Deadly"       3      (melee bow gloves jewel)   ((critical-chance (4 9))))
  (runed        "Runed"        1      (focus helm jewel)         ((spell-power (6 12))))
  (eldritch     "Eldritch"     5      (focus amulet)             ((spell-power (16 26))))
  (sturdy       "Sturdy"       1      (armor shield helm boots gloves) ((armor (4 9))))
  (adamant      "Adamant"      5      (armor shield helm)        ((armor (14 26))))
  (azure        "Azure"        1      (focus helm armor jewel)   ((max-mana (6 14))))
  (ruby         "Ruby"         2      (armor shield boots jewel) ((fire-resistance (15 30))))
  (jade         "Jade"         2      (armor shield boots jewel) ((poison-resistance (20 40))))
  (hallowed     "Hallowed"     3      (armor shield helm jewel)  ((shadow-resistance (15 30))))
  (masters      "Master's"     6      (weapon helm amulet)       ((skill-ranks 1))))

;; Stronger, for later.
(deftable affixes
  (name          label            level  on                          modifiers)
  (jagged        "Jagged"         7      (melee bow)                 ((damage-max (4 8))))
  (butchers      "Butcher's"      15     (melee bow)                 ((damage-max (10 18))))
  (savage        "Savage"         12     (melee bow)                 ((weapon-power (60 85))))
  (ruinous       "Ruinous"        20     (melee bow)                 ((weapon-power (90 125))))
  (blazing       "Blazing"        8      (melee bow jewel)           ((fire-damage (5 10))))
  (glacial       "Glacial"        10     (melee bow gloves)          ((frost-damage (6 12))))
  (arcane        "Arcane"         11     (focus relic amulet)        ((spell-power (30 44))))
  (apocryphal    "Apocryphal"     19     (focus relic)               ((spell-power (50 70))))
  (riveted       "Riveted"        11     (armor shield helm)         ((armor (30 46))))
  (bell-cast     "Bell-cast"      19     (armor shield)              ((armor (25 40) percent)))
  (cobalt        "Cobalt"         8      (focus relic helm jewel)    ((max-mana (16 28))))
  (furred        "Furred"         3      (armor boots gloves jewel)  ((frost-resistance (15 30))))
  (prismatic     "Prismatic"      9      (shield amulet)             ((fire-resistance (12 22)) (frost-resistance (12 22)) (shadow-resistance (12 22))))
  (vicious       "Vicious"        5      (melee bow gloves ring)     ((critical-damage (20 40))))
  (grandmasters  "Grandmaster's"  18     (weapon amulet)             ((skill-ranks 2))))

;; For one way of fighting.
(deftable affixes
  (name         label          level  on                   modifiers)
  (duellists    "Duellist's"   3      (melee gloves)       ((skill-ranks 1 :for melee)))
  (fletchers    "Fletcher's"   3      (bow gloves)         ((skill-ranks 1 :for archery)))
  (trappers     "Trapper's"    4      (bow helm gloves)    ((skill-ranks (1 2) :for trap)))
  (smouldering  "Smouldering"  3      (focus relic helm)   ((skill-ranks (1 2) :for fire)))
  (wintry       "Wintry"       3      (focus relic helm)   ((skill-ranks (1 2) :for frost)))
  (thundering   "Thundering"   4      (focus relic helm)   ((skill-ranks (1 2) :for storm)))
  (shepherds    "Shepherd's"   4      (helm amulet bow)    ((weapon-power (20 40) percent :for minions)))
  (sweeping     "Sweeping"     4      (two-handed amulet)  ((skill-area (12 22) :for melee)))
  (forked       "Forked"       9      (bow focus)          ((extra-projectiles 1)))
  (paired       "Paired"       4      (melee gloves)       ((attack-speed (12 22) :if (dual-wields))))
  (cornered     "Cornered"     3      (armor shield helm)  ((damage-taken (-25 -15) :if (health-below 0.35)))))

(deftable affixes
  (name         label            (place suffix) level  on                        modifiers)
  (of-the-ox    "of the Ox"      _  1  ()                        ((strength (2 5))))
  (of-the-fox   "of the Fox"     _  1  ()                        ((dexterity (2 5))))
  (of-the-owl   "of the Owl"     _  1  ()                        ((willpower (2 5))))
  (of-the-boar  "of the Boar"    _  1  (armor shield helm jewel) ((max-health (8 16))))
  (of-the-bear  "of the Bear"    _  5  (armor shield amulet)     ((max-health (22 40))))
  (of-haste     "of Haste"       _  2  (melee bow gloves)        ((attack-speed (8 18))))
  (of-the-adept "of the Adept"   _  2  (focus gloves jewel)      ((cast-speed (8 18))))
  (of-the-hare  "of the Hare"    _  1  (boots)                   ((move-speed (8 18))))
  (of-the-leech "of the Leech"   _  3  (melee bow ring)          ((life-steal (3 6))))
  (of-mending   "of Mending"     _  2  (armor helm jewel)        ((health-regen (1 2))))
  (of-the-well  "of the Well"    _  3  (focus helm jewel)        ((mana-regen (1 2))))
  (of-fortune   "of Fortune"     _  2  (helm boots gloves jewel) ((magic-find (12 28))))
  (of-warding   "of Warding"     _  3  (shield)                  ((block-chance (6 12))))
  (of-skewering "of Skewering"   _  4  (bow)                     ((pierce 1))))

(deftable affixes
  (name              label               (place suffix)  level  on                          modifiers)
  (of-the-mule       "of the Mule"       _               1      (armor helm boots jewel)    ((vitality (2 4))))
  (of-the-giant      "of the Giant"      _               8      (melee armor gloves jewel)  ((strength (6 11))))
  (of-the-hawk       "of the Hawk"       _               8      (bow helm gloves jewel)     ((dexterity (6 11))))
  (of-the-sage       "of the Sage"       _               8      (focus relic helm jewel)    ((willpower (6 11))))
  (of-the-saints     "of the Saints"     _               14     (amulet)                    ((strength (4 8)) (dexterity (4 8)) (vitality (4 8)) (willpower (4 8))))
  (of-the-whale      "of the Whale"      _               13     (armor shield amulet)       ((max-health (50 85))))
  (of-fervour        "of Fervour"        _               12     (melee bow gloves)          ((attack-speed (20 30))))
  (of-the-magus      "of the Magus"      _               12     (focus relic amulet)        ((cast-speed (20 30))))
  (of-the-wind       "of the Wind"       _               9      (boots)                     ((move-speed (20 28))))
  (of-the-lamprey    "of the Lamprey"    _               13     (melee bow)                 ((life-steal (7 10))))
  (of-the-troll      "of the Troll"      _               10     (armor amulet)              ((health-regen (3 5))))
  (of-the-magpie     "of the Magpie"     _               10     (helm boots jewel)          ((magic-find (30 50))))
  (of-aim            "of Aim"            _               1      (melee bow gloves ring)     ((accuracy (15 40))))
  (of-wrath          "of Wrath"          _               3      (melee helm ring)           ((max-fury (10 25))))
  (of-the-long-road  "of the Long Road"  _               3      (bow boots ring)            ((stamina-regen (1 2)) (max-stamina (4 10))))
  (of-thrift         "of Thrift"         _               4      (weapon relic ring)         ((skill-cost (-18 -8))))
  (of-the-hour       "of the Hour"       _               5      (helm relic jewel)          ((skill-cooldown (-14 -6))))
  (of-lingering      "of Lingering"      _               3      (focus relic gloves)        ((skill-duration (15 35))))
  (of-the-stag       "of the Stag"       _               3      (boots)                     ((skill-cooldown (-35 -20) :for movement)))
  (of-the-veil       "of the Veil"       _               7      (armor relic)               ((mana-shield (10 20)))))

;; With no :description, a tooltip names the skill or the status.
(deftable affixes
  (name          label           (place suffix)  level  on               reactions)
  (of-frost      "of Frost"      _               2      (melee bow)      ((hit (inflict chill) :chance 0.3)))
  (of-wounds     "of Wounds"     _               4      (melee bow)      ((critical (inflict bleed))))
  (of-sparks     "of Sparks"     _               2      (weapon gloves)  ((hit (cast firebolt) :chance 0.08)))
  (of-the-storm  "of the Storm"  _               7      (weapon)         ((hit (cast chain-lightning) :chance 0.06)))
  (of-winter     "of Winter"     _               5      (armor shield)   ((hurt (on-self (cast frost-nova)) :chance 0.08 :cooldown 5)))
  (of-dread      "of Dread"      _               4      (shield)         ((block (inflict afraid) :chance 0.3)))
  (of-the-chase  "of the Chase"  _               3      (boots ring)     ((kill (on-self (inflict haste)) :chance 0.15)))
  (of-refuge     "of Refuge"     _               6      (armor amulet)   ((low-health (on-self (inflict warded)) :cooldown 30))))

(defaffix of-thorns
  :label "of Thorns" :place suffix :level 2 :on (armor shield)
  :description "Wounds whoever strikes you."
  :reactions (hurt (when (target-within 1.5) (damage 4))))

(defaffix of-the-viper
  :label "of the Viper" :place suffix :level 3 :on (melee bow)
  :description "Poisons what it hits."
  :reactions (hit (inflict poison)))

(defaffix of-the-lich
  :label "of the Lich" :place suffix :level 8 :on (amulet helm) :min-level 10 :weight 5
  :modifiers (skill-ranks 1) (max-health -10 percent))

(defaffix ponderous
  :label "Ponderous" :level 5 :on (melee) :requires ((strength 34))
  :modifiers (weapon-power (55 75)) (attack-speed -10))

;; A rare is named by one prefix and one suffix.
(deftable item-names
  (name     place   on              words)
  (omens    prefix  ()              ("Ash" "Barrow" "Bitter" "Candle" "Carrion" "Dirge" "Dusk" "Fever" "Gallows"
                                     "Grave" "Hollow" "Lych" "Midnight" "Moth" "Pauper's" "Raven" "Rook" "Sorrow"
                                     "Tallow" "Vesper" "Widow's" "Winter" "Wormwood" "Yew"))
  (blades   suffix  (melee)         ("Bite" "Edge" "Fang" "Harvest" "Reckoning" "Sliver" "Thirst" "Toll"))
  (bows     suffix  (bow)           ("Flight" "Hymn" "Needle" "Reach" "Sting" "String" "Whisper"))
  (foci     suffix  (focus relic)   ("Branch" "Chant" "Litany" "Spire" "Taper" "Tongue" "Word"))
  (shields  suffix  (shield)        ("Door" "Gate" "Vigil" "Wall" "Ward"))
  (coats    suffix  (armor)         ("Cerement" "Coat" "Pelt" "Mantle" "Pall" "Shell" "Shroud"))
  (helms    suffix  (helm)          ("Brow" "Cowl" "Crest" "Gaze" "Veil" "Visage"))
  (hands    suffix  (gloves)        ("Clasp" "Clutch" "Grip" "Knuckle" "Touch"))
  (feet     suffix  (boots)         ("March" "Road" "Spur" "Stride" "Tread"))
  (jewels   suffix  (jewel)         ("Charm" "Eye" "Knot" "Promise" "Tear" "Token" "Vow")))
