;;; Who can be played. The three callings differ only in how they start.

(defprefab wanderer
  (label "Wanderer")
  (sprite :sheet "sprites/creatures/hero.json")
  (light :color "#ffe2b8" :radius 7 :strength 0.9)
  (voice hero)
  (blood blood)
  (faction heroes)
  (body :radius 0.28)
  (movement :speed 3.2 :turn-speed 1080)
  (health :max 30 :armor-class flesh :poise 1)
  (mana :max 8)
  (experience)
  (weapon :class fists)
  (stats :strength 16 :dexterity 10 :vitality 16 :willpower 10
         :health-regen 0.5 :mana-regen 0.4 :critical-chance 2)
  (skills :cleave 1)
  (inventory :gold 30
             :starts-with (short-sword buckler tunic health-potion health-potion portal-scroll)))

(defprefab hunter :extends wanderer :without skills
  (label "Hunter")
  (stats :strength 11 :dexterity 18 :vitality 14)
  (skills :multishot 1)
  (inventory :starts-with (short-bow tunic health-potion health-potion portal-scroll)))

(defprefab ashcaller :extends wanderer :without skills
  (label "Ashcaller")
  (stats :strength 8 :willpower 21 :vitality 11)
  (skills :firebolt 1)
  (inventory :starts-with (staff tunic health-potion health-potion mana-potion portal-scroll)))

(defprefab spirit-wolf
  (label "Spirit Wolf")
  (sprite :sheet "sprites/creatures/hound.json" :tint "#a8d8ff" :opacity 0.85)
  (light :color "#7fb8ff" :radius 2.5 :strength 0.6)
  (voice hound :pitch 1.2)
  (faction heroes)
  (body :radius 0.3)
  (movement :speed 3.8)
  (health :max 30)
  (experience)
  (weapon :class claws)
  (stats :damage-min 3 :damage-max 6 :health-regen 2)
  (brain (follow 9) (attack) (follow 2.5)))
