;;; Achievements. Each hero earns them, and the player keeps them.

;; The arena hands out levels and victims for nothing.
(defrules achievements :if (not (in-area arena)))

;;; Beginnings

(defachievement first-blood
  :label "First Blood" :description "Slay one of the dead."
  :icon "icons/skills/attack.png" :if (tally kills))

(defachievement into-the-dark
  :label "Into the Dark" :description "Find the stairs beneath the crypt."
  :icon "icons/items/lantern.png" :if (in-area catacombs))

(defachievement good-neighbour
  :label "Good Neighbour" :description "Help both Hob and Sister Maren."
  :icon "icons/items/pilgrims-flask.png" :if (all (quest-done good-steel) (quest-done bells-tongue)))

(defachievement seasoned
  :label "Seasoned" :description "Reach level 10."
  :icon "icons/items/helm.png" :measure (level) :goal 10)

(defachievement nest-egg
  :label "Nest Egg" :description "Carry 5,000 gold at once."
  :icon "icons/items/gold.png" :if (has-gold 5000))

(defachievement magpie
  :label "Magpie" :description "Pick up 200 items."
  :icon "icons/items/signet.png" :measure (tally items) :goal 200)

;;; Slaughter

(defachievement bonebreaker
  :label "Bonebreaker" :description "Put 150 skeletons to rest."
  :icon "icons/items/skull.png" :kills (is skeleton) :goal 150)

(defachievement giant-killer
  :label "Giant Killer" :description "Slay 30 champions."
  :icon "icons/items/horned-helm.png" :kills (champion) :goal 30)

(defachievement sexton
  :label "Overtime for the Sexton" :description "Slay 2,000 of the dead."
  :icon "icons/items/sextons-spade.png" :kills (all) :goal 2000
  :rewards (give-item :rarity unique))

;;; Victories

(defachievement silence
  :label "Silence" :description "Silence the last bell."
  :icon "icons/items/bell-shard.png" :if (won))

(defachievement not-a-scratch
  :label "Still Warm" :description "Win without a single death."
  :icon "icons/skills/last-stand.png" :if (all (won) (not (tally deaths))))

(defachievement waking
  :label "Waking Up" :description "Win on Nightmare."
  :icon "icons/statuses/afraid.png" :if (all (won) (difficulty nightmare)))

(defachievement harrowing
  :label "The Harrowing" :description "Win on Hell."
  :icon "icons/items/hollow-crown.png" :if (all (won) (difficulty hell))
  :rewards (give-points :skill 1))

(defachievement one-life
  :label "One Life to Give" :description "Win with a hardcore hero."
  :icon "icons/items/coffin-lid.png" :if (all (won) (hardcore)))

(defachievement old-hand
  :label "Old Hand" :description "Reach level 25."
  :icon "icons/items/great-helm.png" :measure (level) :goal 25)

;;; The Undertoll

(defachievement going-down
  :label "Going Down" :description "Reach depth 5 of the Undertoll."
  :icon "icons/items/key.png" :measure (depth) :goal 5)

(defachievement no-bottom
  :label "No Bottom to It" :description "Reach depth 15 of the Undertoll."
  :icon "icons/items/ouroboros.png" :measure (depth) :goal 15
  :rewards (give-points :attribute 5))

(defachievement doorman
  :label "After You" :description "Slay 10 guardians of the Undertoll."
  :icon "icons/items/lychgate.png" :kills (is undertoll-guardian) :goal 10
  :rewards (give-item :rarity unique))

;;; Secrets

(defachievement smugglers
  :label "Finders Keepers" :description "Clear the smugglers' grotto."
  :icon "icons/items/reliquary.png" :if (cleared grotto) :hidden t)

(defachievement last-word
  :label "The Last Word" :description "Tell the elder that he should have listened."
  :icon "icons/items/tome.png" :if (heard elder blamed) :hidden t)

(defachievement by-a-thread
  :label "By a Thread" :description "Slay the Bell Warden with a tenth of your health left."
  :icon "icons/statuses/bleed.png" :kills (all (is bell-warden) (target (health-below 0.1))) :hidden t)
