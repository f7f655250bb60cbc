;;; The people of Ashmere, what they sell, and the ways home. What they say is in story.sexp.

(defprefab villager
  (body :radius 0.35 :solid nil)
  (obstacle :width 0.4 :depth 0.4)
  (heading 45)
  (light :color "#ffd8a8" :radius 2.5 :strength 0.5))

(defprefab elder :extends villager
  (label "Elder Orrin")
  (sprite :sheet "sprites/creatures/elder.json")
  (portrait "ui/portraits/elder.webp")
  (barks ("Put another log on. They do not care for the light." :if (not (quest-done hollow-bell)))
         ("That was the hour. It is always the hour." :if (all (time-of-day night) (not (quest-done hollow-bell))))
         ("I slept until noon. At my age that is nearly rehearsal." :if (quest-done hollow-bell)))
  (usable (talk elder)))

(defprefab smith :extends villager
  (label "Hob the Smith")
  (sprite :sheet "sprites/creatures/smith.json")
  (portrait "ui/portraits/smith.webp")
  (barks ("Coffin nails. A year of coffin nails, and they all come back out." :if (not (quest-done good-steel)))
         ("Rain on the forge. Lovely." :if (weather rain storm))
         ("A ploughshare! Somebody has ordered a ploughshare." :if (quest-done hollow-bell)))
  (usable (talk smith)))

;; She heals whoever speaks to her, without being asked.
(defprefab healer :extends villager
  (label "Sister Maren")
  (sprite :sheet "sprites/creatures/healer.json")
  (portrait "ui/portraits/healer.webp")
  (barks ("Warm, breathing, complaining. You will do.")
         ("Orrin, you have not eaten." "I have been thinking." "It is not the same."))
  (usable (when (target (health-below 1)) (at-target (sound shrine) (particles heal)))
          (heal 100 :percent t) (restore-mana 100 :percent t) (cure poison burn chill)
          (each-item (item-lacks charges) (change-field charges 100 :percent t))
          (talk healer)))

;; The rest keep their day by plans.sexp.
(defprefab eel-catcher :extends fisher
  (label "Eel-catcher")
  (barks ("One pond. One eel. Eleven years." :if (pursuing work))
         ("Nearly had him today." "You nearly had him at our wedding." :if (pursuing gossip unwind))
         ("He likes this weather." :if (pursuing shelter))
         :every 40))

(defprefab goodwife :extends fishwife
  (label "Goodwife")
  (barks ("I lay a place for Mother. In case." :if (not (quest-done hollow-bell)))
         ("Slept right through, last night." "I did not know what to do with it." :if (quest-done hollow-bell))
         ("Turnip again?" "It is the same turnip." :if (pursuing eat))
         :every 40))

(defprefab gravedigger :extends miner
  (label "Gravedigger")
  (barks ("No sense digging graves. I have gone over to turnips." :if (not (quest-done hollow-bell)))
         ("Three times I buried the miller. Paid once." :if (pursuing gossip unwind))
         ("They are staying put. A man can take pride in that." :if (quest-done hollow-bell))
         :every 40))

(defprefab ashmere-pedlar :extends villager
  (label "Tib the Pedlar")
  (sprite :sheet "sprites/creatures/pedlar.json")
  (portrait "ui/portraits/pedlar.webp")
  (barks ("Boots! Needles! News, some of it true!"))
  (usable (talk ashmere-pedlar)))

(defprefab pedlars-pitch
  (spawner ashmere-pedlar (quest-done victory)))

;; Stock is rolled at the hero's level, and again after each new level.
(defvendor smith
  :label "Hob's Forge" :charges 1.5
  :stock (melee 2 :levels 1) (bow :levels 1) (focus :levels 1)
         (armor 2 :levels 1) (shield :levels 1) (headgear) (handwear) (footwear) (whetstone :endless t)
         (weapon 2 :rarity magic :levels 1)
         (armor :rarity rare :levels 2 :if (quest-done good-steel))
         (weapon 2 :rarity rare :levels 2 :if (quest-done good-steel)))

(defvendor healer
  :label "Maren's Remedies"
  :stock (health-potion :endless t) (mana-potion :endless t) (portal-scroll :endless t)
         (identify-scroll :endless t) (relic :levels 1) (jewel 2 :rarity magic :levels 2))

(defprefab stash
  (label "Stash")
  (sprite :sheet "sprites/props/stash.json")
  (obstacle :width 0.75 :depth 0.75)
  (body :radius 0.5 :solid nil)
  (usable (sound chest) (open-stash)))

;; Coming near is enough to find it.
(defprefab waypoint
  (label "Waypoint")
  (sprite :sheet "sprites/props/waypoint.json" :flat t)
  (body :radius 0.7 :solid nil)
  (light :color "#70b0ff" :radius 4 :strength 0.8)
  (trigger :radius 3.5 :once t
           :on-enter (find-waypoint
                      (when (not (in-town))
                        (on-self (particles teleport) (sound shrine))
                        (notice "The waypoint wakes. It will take you home, and back."))))
  (usable (use-waypoint)))

(defitem portal-scroll
  :label "Scroll of Return" :icon "icons/items/portal-scroll.png" :weight 0 :value 35 :stack 5
  :description "Opens a way to town, and back."
  :if (not (any (in-town) (in-area arena)))
  :on-use (sound portal) (open-portal portal))

(defprefab portal
  (label "Portal")
  (sprite :sheet "sprites/effects/portal.json")
  (body :radius 0.45 :solid nil)
  (light :color "#70a8ff" :radius 4.5 :flicker 0.15)
  (emitter portal-hum)
  (usable (sound teleport :everywhere t) (enter-portal)))
