;;; Act III's monsters, at level 1. What they do is in monster-skills.sexp.

(deftable factions
  (name        friends)
  (gold-host   (monsters))
  (green-host  (monsters))
  (thralls     (heroes monsters gold-host green-host)))

;;; The pass and the peaks

;; Little alone, and quick while their howler lives.
(defprefab rime-wolf :extends monster
  (label "Rime Wolf")
  (sprite :sheet "sprites/creatures/rime-wolf.json")
  (voice rime-wolf)
  (body :radius 0.32)
  (movement :speed 2.4)
  (health :max 15 :armor-class flesh)
  (experience :worth 12)
  (weapon :class claws)
  (senses :sight 9 :hearing 3)
  (stats :damage-min 2 :damage-max 3 :frost-resistance 40 :fire-resistance -15)
  (loot scraps)
  (brain (surround) (attack) (search) (group) (wander 4)))

;; Hangs back and howls. Kill it, and the pack loses heart.
(defprefab rime-howler :extends rime-wolf
  (label "Rime Howler")
  (sprite :scale 1.3)
  (trail rime-breath :height 0.7)
  (light :color "#80c8ff" :radius 3 :strength 0.7)
  (voice rime-wolf :pitch 0.8)
  (body :radius 0.37)
  (health :max 34
          :on-death (in-radius 10 :who allies
                      (when (target (is rime-wolf)) (cure hunting) (inflict afraid 2.5))))
  (experience :worth 30)
  (loot common-drops)
  (brain (when (allies-near 8)
           (use howl)
           (when (not (target-within 1.5)) (chase 4)))
         (attack) (search) (wander 3)))

;; Its fleece turns most blows. Step out of its charge, and it is yours.
(defprefab crag-ram :extends monster
  (label "Crag Ram")
  (sprite :sheet "sprites/creatures/crag-ram.json")
  (voice crag-ram)
  (body :radius 0.37)
  (movement :speed 1.7 :turn-speed 360)
  (health :max 34 :armor-class flesh :poise 3)
  (experience :worth 30)
  (weapon :skill butt :class blunt)
  (stats :damage-min 4 :damage-max 6 :damage-taken 60)
  (brain (use ram-charge) (attack) (search) (wander 3)))

;; Stands in the ice until someone comes near, and shatters when it falls. Step back.
(defprefab stilled :extends monster
  (label "Stilled Halberdier")
  (sprite :sheet "sprites/creatures/stilled.json" :idle frozen)
  (faction gold-host :hidden t)
  (voice stilled)
  (blood rime-chips)
  (movement :speed 1.4)
  (health :max 21 :armor-class metal :on-death (cast burst-of-ice))
  (experience :worth 14)
  (weapon :skill halberd-thrust :class blade)
  (senses :sight 0 :hearing 0 :fellowship 0)
  (stats :damage-min 3 :damage-max 5 :armor 25 :frost-resistance 50 :poison-resistance 100)
  (skills :light-sleeper 1)
  (trigger :radius 3 :once t :on-enter (run wake-stilled))
  (brain (stay)))

;; The other army. Once woken, the two take up their quarrel where they left it.
(defprefab stilled-rival :extends stilled
  (sprite :tint "#78d0ff")
  (faction green-host)
  (voice stilled :pitch 0.88))

;; Its wounds close unless they are kept open, and it stones those who back away.
(defprefab snow-troll :extends monster
  (label "Snow Troll")
  (sprite :sheet "sprites/creatures/snow-troll.json")
  (voice snow-troll)
  (body :radius 0.55)
  (movement :speed 1.2 :turn-speed 240)
  (health :max 110 :armor-class flesh :poise 3)
  (experience :worth 70)
  (weapon :skill troll-maul :class blunt)
  (stats :damage-min 6 :damage-max 10 :frost-resistance 40 :fire-resistance -25)
  (skills :troll-flesh 1)
  (pulse :every 0.5 (when (all (health-below 1) (not (has-status raw))) (inflict knitting)))
  (loot rich-drops)
  (brain (when (not (target-within 2.5)) (use hurl-boulder)) (attack) (search) (wander)))

;; Snatches a purse and makes off with it. The weight tires her.
(defprefab magpie-harpy :extends monster
  (label "Magpie Harpy")
  (sprite :sheet "sprites/creatures/magpie-harpy.json")
  (voice magpie-harpy)
  (blood feathers)
  (movement :speed 2.5)
  (health :max 24 :armor-class flesh)
  (experience :worth 20)
  (weapon :skill snatch :class claws)
  (senses :sight 10 :memory 12)
  (stats :damage-min 2 :damage-max 3)
  (brain (when (has-status laden) (every 2.5 (flee 8)) (stay))
         (when (not (target-within 2)) (use swoop))
         (attack) (search) (wander 4 :pause 2)))

;;; The mine

;; Nobody's foe until he is whipped. A map gives him his work, in `brain.idle`.
(defprefab thrall
  (label "Thrall")
  (sprite :sheet "sprites/creatures/thrall.json")
  (light :color "#ffc880" :radius 2.5 :strength 0.6 :flicker 0.3)
  (faction thralls)
  (voice thrall)
  (blood blood)
  (movement :speed 1.1)
  (health :max 45 :armor-class flesh :on-death (count thralls-slain))
  (experience)
  (weapon :class blunt)
  (stats :damage-min 2 :damage-max 3)
  (brain :idle (wander 1.5)))

;; Keeps his thralls between you and him. His death frees them.
(defprefab overseer :extends monster
  (label "Overseer")
  (sprite :sheet "sprites/creatures/overseer.json")
  (light :color "#ffb070" :radius 3 :strength 0.6)
  (voice overseer)
  (body :radius 0.35)
  (movement :speed 1.2)
  (health :max 56 :armor-class flesh :poise 2
          :on-death (in-radius 10 :who allies (as-target (run free-thrall))))
  (experience :worth 50)
  (weapon :skill lash :class claws)
  (stats :damage-min 3 :damage-max 6 :armor 15)
  (loot rich-drops)
  (brain (when (in-sight thrall :within 7)
           (use drive)
           (when (target-within 2.5) (every 5 (skirmish (flee 4) :pause 1)) (attack))
           (chase 5))
         (attack) (search) (wander 3)))

;; Bowls lit kegs, which hurt his friends more than they hurt you. A blow sends one rolling.
(defprefab sapper :extends monster
  (label "Sapper")
  (sprite :sheet "sprites/creatures/sapper.json")
  (light :color "#ff9850" :radius 2.5 :strength 0.6 :flicker 0.5)
  (voice sapper)
  (movement :speed 1.6)
  (health :max 24 :armor-class flesh)
  (experience :worth 24)
  (weapon :class blunt)
  (stats :damage-min 2 :damage-max 3)
  (brain (use bowl-keg)
         (every 5 (when (target-within 2) (skirmish (flee 4) :pause 1)))
         (when (target-within 1.5) (attack))
         (chase 4.5) (search) (wander)))

;;; The foundry

;; Sends missiles back from behind its gong. Wait until it lowers it.
(defprefab bronze-sentinel :extends monster
  (label "Bronze Sentinel")
  (sprite :sheet "sprites/creatures/bronze-sentinel.json")
  (voice bronze-sentinel)
  (blood sparks)
  (body :radius 0.37)
  (movement :speed 1.2 :turn-speed 360)
  (health :max 34 :armor-class metal :poise 3)
  (experience :worth 32)
  (weapon :class blade)
  (stats :damage-min 4 :damage-max 7 :armor 40 :fire-resistance 25 :poison-resistance 100)
  (statuses :immune (afraid bleed))
  (brain (use raise-gong) (attack) (search) (guard)))

;; Burns the floor wherever it has run.
(defprefab slagling :extends monster
  (label "Slagling")
  (sprite :sheet "sprites/creatures/slagling.json")
  (light :color "#ff7830" :radius 2.5 :strength 0.7 :flicker 0.3)
  (voice slagling)
  (blood sparks)
  (body :radius 0.26)
  (movement :speed 1.5)
  (health :max 13 :armor-class chitin :on-death (spawn slag) (after 0.6 (vanish)))
  (experience :worth 10)
  (weapon :class fists)
  (stats :damage-min 2 :damage-max 3 :fire-resistance 50 :frost-resistance -40 :poison-resistance 100)
  (statuses :immune (burn bleed))
  (pulse :every 0.25 (when (all (has-foe) (not (enemies-near 1.2))) (spawn slag :limit 10)))
  (loot scraps)
  (brain (surround 2.5) (attack) (search) (group) (wander 3)))

;; No skill works inside his ring. Fight plainly, or from beyond it.
(defprefab silent-brother :extends monster
  (label "Silent Brother")
  (sprite :sheet "sprites/creatures/silent-brother.json")
  (trail ring-of-silence)
  (voice silent-brother)
  (movement :speed 0.9)
  (health :max 34 :armor-class flesh)
  (experience :worth 34)
  (weapon :class blunt)
  (stats :damage-min 3 :damage-max 5 :shadow-resistance 50)
  (pulse :every 0.25 (when (has-foe) (in-radius 2.8 :who heroes (inflict silenced))))
  (loot caster-drops)
  (brain (use hush) (attack) (search) (wander)))
