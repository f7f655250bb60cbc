;;; Items before any magic. Their affixes and uniques are in magic.sexp.

(defrules items
  :drop-sound item-drop :pick-up-sound item-pick-up :gold-sound gold :equip-sound equip)

(defprefab pickup
  (sprite :sheet "sprites/loot/loot.json"))

;;; Weapons. Bare hands already do 1 to 2.

(defitem dagger
  :label "Dagger" :icon "icons/items/dagger.png" :size (1 2)
  :kind weapon :tags (melee) :level 1 :value 20 :weapon-class blade :layers (dagger)
  :modifiers (damage-min 1) (damage-max 3) (attack-speed 25) (critical-chance 6))

(defitem short-sword
  :label "Short Sword" :icon "icons/items/short-sword.png" :size (1 3)
  :kind weapon :tags (melee) :level 1 :value 30 :weapon-class blade :layers (sword)
  :modifiers (damage-min 2) (damage-max 4))

(defitem mace
  :label "Mace" :icon "icons/items/mace.png" :size (1 3)
  :kind weapon :tags (melee) :level 2 :value 70 :weapon-class blunt :layers (mace)
  :requires ((strength 16))
  :modifiers (damage-min 4) (damage-max 6) (attack-speed -5))

(defitem long-sword
  :label "Long Sword" :icon "icons/items/long-sword.png" :size (1 3)
  :kind weapon :tags (melee) :level 3 :value 130 :weapon-class blade :layers (sword)
  :requires ((strength 20))
  :modifiers (damage-min 5) (damage-max 9))

(defitem axe
  :label "Bearded Axe" :icon "icons/items/axe.png" :size (2 3)
  :kind weapon :tags (melee) :level 5 :value 240 :weapon-class blade :layers (axe)
  :requires ((strength 26))
  :modifiers (damage-min 6) (damage-max 14) (attack-speed -5))

(defitem great-sword
  :label "Great Sword" :icon "icons/items/great-sword.png" :size (2 4)
  :kind weapon :tags (melee) :level 6 :value 380 :weapon-class blade :layers (great-sword)
  :requires ((strength 32)) :blocks off-hand
  :modifiers (damage-min 12) (damage-max 20) (attack-speed -12))

(defitem short-bow
  :label "Short Bow" :icon "icons/items/short-bow.png" :size (2 3)
  :kind weapon :tags (bow) :level 1 :value 35 :weapon-class arrow :layers (bow)
  :blocks off-hand :attack shoot
  :modifiers (damage-min 3) (damage-max 5))

(defitem long-bow
  :label "Long Bow" :icon "icons/items/long-bow.png" :size (2 4)
  :kind weapon :tags (bow) :level 3 :value 140 :weapon-class arrow :layers (bow)
  :blocks off-hand :attack shoot :requires ((dexterity 20))
  :modifiers (damage-min 7) (damage-max 12))

(defitem war-bow
  :label "War Bow" :icon "icons/items/war-bow.png" :size (2 4)
  :kind weapon :tags (bow) :level 6 :value 360 :weapon-class arrow :layers (bow)
  :blocks off-hand :attack shoot :requires ((dexterity 30))
  :modifiers (damage-min 12) (damage-max 20))

(defitem staff
  :label "Ash Staff" :icon "icons/items/staff.png" :size (1 4)
  :kind weapon :tags (focus) :level 1 :value 35 :weapon-class blunt :layers (staff)
  :blocks off-hand :attack spark
  :modifiers (damage-min 1) (damage-max 2) (spell-power (8 14)))

(defitem wand
  :label "Yew Wand" :icon "icons/items/wand.png" :size (1 2)
  :kind weapon :tags (focus) :level 3 :value 140 :weapon-class blunt :layers (wand)
  :attack spark :requires ((willpower 22))
  :modifiers (damage-min 2) (damage-max 4) (spell-power (12 20)) (cast-speed 10))

(defitem bone-staff
  :label "Bone Staff" :icon "icons/items/bone-staff.png" :size (1 4)
  :kind weapon :tags (focus) :level 6 :value 360 :weapon-class blunt :layers (bone-staff)
  :blocks off-hand :attack spark :requires ((willpower 32))
  :modifiers (damage-min 5) (damage-max 8) (spell-power (30 45)) (mana-regen 1))

;;; Armour and jewellery

(defitem buckler
  :label "Buckler" :icon "icons/items/buckler.png" :size (2 2)
  :kind shield :level 1 :value 25 :layers (buckler)
  :modifiers (armor (3 6)) (block-chance 12))

(defitem kite-shield
  :label "Kite Shield" :icon "icons/items/kite-shield.png" :size (2 3)
  :kind shield :level 3 :value 110 :layers (shield) :requires ((strength 20))
  :modifiers (armor (9 15)) (block-chance 18))

(defitem tower-shield
  :label "Tower Shield" :icon "icons/items/tower-shield.png" :size (2 4)
  :kind shield :level 6 :value 300 :layers (tower-shield) :requires ((strength 30))
  :modifiers (armor (20 30)) (block-chance 24) (move-speed -5))

(defitem tunic
  :label "Quilted Tunic" :icon "icons/items/tunic.png" :size (2 3)
  :kind armor :level 1 :value 20 :layers (tunic)
  :modifiers (armor (5 9)))

(defitem leather-armour
  :label "Leather Armour" :icon "icons/items/leather-armour.png" :size (2 3)
  :kind armor :level 2 :value 80 :layers (leather)
  :modifiers (armor (14 20)))

(defitem chain-mail
  :label "Chain Mail" :icon "icons/items/chain-mail.png" :size (2 3)
  :kind armor :level 4 :value 220 :layers (mail) :armor-class metal :requires ((strength 18))
  :modifiers (armor (28 38)))

(defitem plate-armour
  :label "Plate Armour" :icon "icons/items/plate-armour.png" :size (2 3)
  :kind armor :level 6 :value 460 :layers (plate) :armor-class metal :requires ((strength 30))
  :modifiers (armor (48 64)))

(defitem cap
  :label "Leather Cap" :icon "icons/items/cap.png" :size (2 2)
  :kind helm :level 1 :value 20 :layers (cap)
  :modifiers (armor (3 6)))

(defitem helm
  :label "Iron Helm" :icon "icons/items/helm.png" :size (2 2)
  :kind helm :level 4 :value 130 :layers (helm) :requires ((strength 14))
  :modifiers (armor (11 17)))

(defitem gloves
  :label "Gloves" :icon "icons/items/gloves.png" :size (2 2)
  :kind gloves :level 1 :value 25 :layers (gloves)
  :modifiers (armor (2 6)))

(defitem boots
  :label "Boots" :icon "icons/items/boots.png" :size (2 2)
  :kind boots :level 1 :value 25 :layers (boots)
  :modifiers (armor (2 6)))

(defitem ring
  :label "Ring" :icon "icons/items/ring.png" :size (1 1)
  :kind ring :level 2 :value 70 :tags (jewel)
  :modifiers (max-mana (2 6)))

(defitem amulet
  :label "Amulet" :icon "icons/items/amulet.png" :size (1 1)
  :kind amulet :level 3 :value 110 :layers (amulet) :tags (jewel)
  :modifiers (max-health (4 10)))

;;; Things to use up. With no weight, they drop only where a loot table names them.

(defitem health-potion
  :label "Health Potion" :icon "icons/items/health-potion.png" :weight 0 :value 25 :tags (healing)
  :description "Restores half your health."
  :if (health-below 1)
  :on-use (sound potion) (particles heal) (heal 20 :percent t) (inflict mending) (cure poison burn))

(defitem mana-potion
  :label "Mana Potion" :icon "icons/items/mana-potion.png" :weight 0 :value 25 :tags (mana)
  :description "Restores most of your mana."
  :on-use (sound potion) (restore-mana 70 :percent t))

(defitem bell-clapper
  :label "The Bell's Tongue" :icon "icons/items/bell-clapper.png" :size (1 2) :weight 0 :quest t
  :description "Cold bronze. It hums when you face the chapel.")
