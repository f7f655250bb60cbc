;;; Items, their enchantments, and what drops them.

(defprefab pickup
  (sprite :sheet "sprites/loot/loot.json"))

(deftable items
  (name         label          icon                           kind    size   layers     modifiers)
  (short-sword  "Short Sword"  "icons/items/short-sword.png"  weapon  (1 3)  (sword)    ((damage-min 2) (damage-max 4)))
  (long-sword   "Long Sword"   "icons/items/long-sword.png"   weapon  (1 3)  (sword)    ((damage-min 4) (damage-max 8)))
  (buckler      "Buckler"      "icons/items/buckler.png"      shield  (2 2)  (buckler)  ((block-chance 15)))
  (tunic        "Tunic"        "icons/items/tunic.png"        armor   (2 3)  (tunic)    ((armor (5 15)))))

(defitem health-potion
  :label "Health Potion" :icon "icons/items/health-potion.png" :weight 0
  :on-use (sound potion) (particles heal) (heal 50 :percent t))

(deftable rarities
  (name   label    color      weight  affixes)
  (magic  "Magic"  "#7d93ff"  60      (1 2)))

(deftable affixes
  (name    label          place   on        modifiers)
  (keen    "Keen"         prefix  (weapon)  ((damage-max (1 3))))
  (vigour  "of the Bear"  suffix  ()        ((max-health (5 15)))))

;; An entry is (WEIGHT EFFECT ...). One with no effect is a blank.
(defloot scraps
  (6) (2 (drop-gold (3 9))) (1 (drop-item health-potion)) (1 (drop-item)))

(defloot treasure
  :always (drop-gold (20 40)) (drop-item :rarity magic))
