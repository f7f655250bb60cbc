;;; What makes an item worth picking up, and who drops what.

(deftable rarities
  (name    label     color      weight  affixes  price  unique)
  (common  "Common"  "#d8d2c4"  52)
  (magic   "Magic"   "#7d93ff"  36      (1 2)    2)
  (rare    "Rare"    "#f2dc5a"  10      (3 4)    4)
  (unique  "Unique"  "#d19a4a"  2       0        7      t))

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

(defaffix of-thorns
  :label "of Thorns" :place suffix :level 2 :on (armor shield)
  :description "Wounds whoever strikes you."
  :reactions (hurt (when (target-within 1.5) (damage 4))))

(defaffix of-the-viper
  :label "of the Viper" :place suffix :level 3 :on (melee bow)
  :description "Poisons what it hits."
  :reactions (hit (inflict poison)))

(defunique sextons-spade :base mace
  :label "The Sexton's Spade" :level 2
  :modifiers (weapon-power (25 40))
  :description "What it kills bursts, and harms those around."
  :reactions (kill (at-target (particles shadow) (in-radius 1.8 (damage (8 12) :type shadow))))
  :lore "He buried them all, and then he buried them again.")

(defunique stormtongue :base long-sword
  :label "Stormtongue" :level 4
  :modifiers (attack-speed 15) (weapon-power (15 30))
  :description "One blow in four looses lightning."
  :reactions (hit (when (chance 0.25) (sound lightning) (chain 4 (beam lightning) (damage (8 18) :type lightning))))
  :lore "Forged from the chapel's weathercock, the night it was struck.")

(defunique widows-choir :base long-bow
  :label "Widows' Choir" :level 3
  :modifiers (extra-projectiles 2) (weapon-power -15) (dexterity (3 6))
  :lore "Three strings, for three who did not come home.")

(defunique winters-patience :base wand
  :label "Winter's Patience" :level 3
  :modifiers (spell-power (20 35)) (pierce 2)
  :description "All that you hurt is chilled."
  :reactions (hit (inflict chill))
  :lore "It can wait.")

(defunique last-breath :base boots
  :label "Last Breath" :level 2
  :modifiers (move-speed 10)
  :description "Each kill hastens you."
  :reactions (kill (on-self (inflict haste)))
  :lore "Found a long way from their owner.")

(defunique tithe :base ring
  :label "The Tithe" :level 3
  :modifiers (skill-ranks 2) (max-health -20 percent)
  :description "Each kill gives back a little health and mana."
  :reactions (kill (on-self (heal 3 :percent t) (restore-mana 4)))
  :lore "A tenth was never going to be enough.")

;;; Loot. An entry is (WEIGHT EFFECT ...), and one with no effect is a blank.

(defloot flasks
  (6 (drop-item health-potion))
  (3 (drop-item mana-potion))
  (1 (drop-item portal-scroll) :if (not (has-item portal-scroll))))

(defloot coins
  :always (drop-gold (3 9 :per-rank 3)))

(defloot scraps
  (76) (14 (loot coins)) (6 (loot flasks)) (4 (drop-item)))

(defloot common-drops
  (56) (22 (loot coins)) (11 (loot flasks)) (11 (drop-item)))

(defloot caster-drops
  (3 (loot common-drops)) (2 (drop-item mana-potion)) (1 (drop-item focus jewel)))

(defloot rich-drops
  :always (loot coins) (loot flasks)
  :entries (6 (drop-item :rarity magic)) (3 (drop-item :rarity rare)) (1 (drop-item :rarity unique)))

(defloot chest-drops
  :picks (2 3)
  :entries (3 (loot coins)) (2 (loot flasks)) (3 (drop-item :levels 1)) (1 (loot rich-drops)))

(defloot warden-drops
  :always (drop-item :rarity unique) (repeat 2 (drop-item :rarity rare)) (repeat 5 (loot coins)))
