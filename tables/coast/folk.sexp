;;; The people of Saltmarrow, what they sell and what they say. Their quests are in story.sexp.

;;; Tib

(defprefab tib-sets-out (spawner tib-afoot (not (flag tib-off-the-road))))

(defprefab tib-afoot
  (label "Tib")
  (sprite :sheet "sprites/creatures/pedlar.json")
  (portrait "ui/portraits/pedlar.webp")
  (light :color "#ffd8a8" :radius 2.5 :strength 0.5)
  (blood dust)
  (faction heroes)
  (body :radius 0.3 :solid nil)
  (movement :speed 2.5)
  (senses :sight 20)
  (experience :worth 0)  ; so that she grows with the area, as her foes do
  (health :max 110 :armor-class flesh :poise 3 :on-death (say "Go on. I shall be luggage for a bit."))
  (stats :health-regen 12)
  (brain (follow :leader adventurer) (stay))
  (barks ("Keep to the bricks. The green is only pretending.")
         ("Forty pounds of pins, ribbon and cheese. The cheese is the part that I would die for.")
         ("If anything bites, I am behind you. Well behind.")
         ("Those posts show how deep the road goes. I have seen them with a duck on top.")
         ("There. Did you hear it? Under the rain.")
         :every 22))

(defprefab tib-ashore :extends villager
  (label "Tib")
  (sprite :sheet "sprites/creatures/pedlar.json")
  (portrait "ui/portraits/pedlar.webp")
  (usable (talk tib-ashore)))

(defvendor tib-ashore
  :label "Tib's Pack" :charges 1.5
  :stock (jewel 3 :rarity magic :levels 2) (jewel :rarity rare :levels 2) (gem 2) (rune))

(defdialogue tib-ashore
  :speaker "Tib"
  :opens (snow :if (quest-done drowned-bell) :once t)
         (sore :if (quest-failed safe-passage) :once t)
         (dry :if (quest-done safe-passage) :once t)
  :topics
  (again "Going somewhere? I generally am."
    :choices ("What is in the pack?" (trade tib-ashore) :if (not (quest-failed safe-passage)))
             ("Why do you keep to the road?" road)
             ("Take me up the mountain." (travel pass) :if (quest-done drowned-bell))
             ("Take me back to Ashmere." (travel village))
             ("Farewell."))
  (dry "Every pin accounted for. For you I will open the bottom of the pack, where I keep the things that I like."
    :choices-of again)
  (sore
    ("A man with an eel spear pulled me out. He kept the pack, for salvage.")
    ("No, I am not angry. I walk a great deal faster now.")
    :choices-of again)
  (road "I stopped somewhere once. Then there was a fever. If you are always just arriving, nobody has died yet."
    :choices-of again)
  (snow
    ("A carter came through while you were under the sea. It is snowing in Widow's Pass. In July.")
    ("He says that it comes down as far as your hat, and stops. Just hangs there. And there is a third bell, is there not? There is always a third.")
    :choices-of again))

;;; Dame Ketterly

(defprefab harbourwife :extends villager
  (label "Dame Ketterly")
  (sprite :sheet "sprites/creatures/harbourwife.json")
  (portrait "ui/portraits/harbourwife.webp")
  (usable (talk harbourwife)))

(defdialogue harbourwife
  :speaker "Dame Ketterly"
  :opens (quiet :if (quest-done drowned-bell) :once t)
         (welcome :once t)
         (fed :if (flag stores-shared) :once t)
         (home :if (flag stores-burnt) :once t)
  :topics
  (again "Well? The tide does not wait, and nor do I."
    :choices ("Where is the bell?" bell :if (not (quest-done drowned-bell)))
             ("Who are the wreckers?" wreckers :if (not (flag stores-settled)))
             ("What has the sea washed up? (Identify, or gamble.)" (craft raffle))
             ("Will anyone come with me?" company :if (not (has-hireling)))
             ("My companion has fallen. (60 gold)" raised (take-gold 60) (raise-hireling) :if (hireling-fallen))
             ("I will go on alone." alone (dismiss-hireling) :if (has-hireling))
             ("Farewell."))
  (welcome
    ("So you are the one who broke Ashmere's bell. Ours began the same night.")
    ("It rings under the bay, and everyone whom the sea ever took from us comes walking up the beach. My husband has been twice. He drips on the step and does not know me.")
    :do (start-quest false-lights)
    :choices ("How do I reach it?" bell))
  (bell
    ("In Saint Orrey's abbey, which went under in my grandmother's time. There is a stair from Gannet Rock, but only the Light can show it, and the Light is out.")
    ("Morwen Gaff took its lens, to hang her own lamps in the dark. Take the north walk, cross the fen, and you will smell her camp.")
    :choices-of again)
  (wreckers
    ("Our sons, mostly. When the herring left, Gaff offered them dinner.")
    ("Mine is called Davy. He has ears like a jug. I do not ask you to look closely, only I thought that you should know.")
    :choices-of again)
  (fed
    ("Flour, beef, and a thing that Jory says is a pineapple. Nobody will be buried this winter for want of a meal. That is your doing.")
    ("The boys went aboard with her, I hear, since there was still a ship to feed them. No. You did right. I have laid the table, and I know how many it seats.")
    :choices-of again)
  (home
    ("We saw the smoke. A year's food, that was. I said some things about you.")
    ("Then eleven boys came over the fen with their caps in their hands, because she had nothing left to pay them in. Davy is gutting dabs. We shall be very hungry, all of us together.")
    :choices-of again)
  (quiet
    ("He did not come last night. I had put a cloth down.")
    ("It is what I asked for. Go and see the pedlar: she has been standing on one leg with news since dawn.")
    :choices-of again)
  (company "Two men followed you from Ashmere, and are eating my fish. Take one."
    :choices ("Osric, and his shield. (150 gold)" hired (take-gold 150) (hire shield-bearer))
             ("Wick, and his bow. (150 gold)" hired (take-gold 150) (hire poacher))
             ("Not now." again))
  (hired "He cannot swim. I asked."
    :choices-of again)
  (raised "We rolled him over a barrel. It usually answers."
    :choices-of again)
  (alone "Then he can mend nets like the rest of us. What he carried is yours."
    :choices-of again))

;;; Old Jory

(defprefab netmender :extends villager
  (label "Old Jory")
  (sprite :sheet "sprites/creatures/netmender.json")
  (portrait "ui/portraits/netmender.webp")
  (usable (talk netmender)))

(defvendor netmender
  :label "Jory's Catch" :charges 1.5
  :stock (melee 2 :levels 1) (bow :levels 1) (focus :levels 1)
         (armor 2 :levels 1) (shield :levels 1) (headgear) (handwear) (footwear) (whetstone :endless t)
         (weapon 2 :rarity magic :levels 1)
         (armor 2 :rarity rare :levels 2 :if (flag stores-shared))
         (weapon 3 :rarity rare :levels 2 :if (flag stores-shared)))

(defdialogue netmender
  :speaker "Old Jory"
  :opens (welcome :once t)
  :topics
  (again "Mind the net. It is the only thing here that is worth anything."
    :choices ("Show me your wares." (trade netmender))
             ("Can you work metal?" (craft anvil))
             ("What should I know of the strand?" strand :if (visited stockade))
             ("Did you know Captain Gaff?" gaff)
             ("Farewell."))
  (welcome "Sixty years I have shot my nets for herring, and now I get swords. They keep better, I will say that."
    :choices-of again)
  (strand
    ("The flats are quick and the gully is dry. When the water turns, do not argue with it.")
    ("And at low water, walk out past the whale to the black skerry. I never did, you understand. I only saw which way the boats went, sitting deep.")
    :do (reveal sea-cave)
    :choices-of again)
  (gaff "I taught her to row. She lost three brothers on Gannet Rock in one night, with the Light burning fair. She said that it had only shown her where to look."
    :choices-of again))

;;; Enid of the Light

(defprefab keeper :extends healer
  (label "Enid of the Light")
  (sprite :sheet "sprites/creatures/keeper.json")
  (portrait "ui/portraits/keeper.webp")
  (usable :effects (when (target (health-below 1)) (at-target (sound shrine) (particles heal)))
                   (heal 100 :percent t) (restore-mana 100 :percent t) (cure poison burn chill)
                   (each-item (item-lacks charges) (change-field charges 100 :percent t))
                   (talk keeper)))

;; She rows out to meet the hero.
(defprefab keeper-on-watch :extends villager
  (label "Enid of the Light")
  (sprite :sheet "sprites/creatures/keeper.json")
  (portrait "ui/portraits/keeper.webp")
  (barks ("Light it when you are ready, and not before." :if (not (flag lamp-lit)))
         ("The stairs! They are on the stairs!" :if (all (flag lamp-lit) (quest-active keep-the-light)))
         ("Never mind me. Mind the glass!" :if (all (flag lamp-lit) (quest-active keep-the-light)))
         ("Down the east stair, and out along the sand." :if (quest-done keep-the-light))
         :radius 8 :every 16))

(defvendor keeper
  :label "Enid's Locker"
  :stock (health-potion :endless t) (mana-potion :endless t) (portal-scroll :endless t)
         (identify-scroll :endless t) (relic :levels 1) (jewel 2 :rarity magic :levels 2))

(defdialogue keeper
  :speaker "Enid of the Light"
  :opens (welcome :once t)
         (burning :if (quest-done keep-the-light) :once t)
  :topics
  (again "Trimmed and filled. You will burn a while yet."
    :choices ("I need supplies." (trade keeper))
             ("What can you make of these?" (craft bench))
             ("Help me to forget my training. (100 gold)" forgotten
              (take-gold 100) (refund-skills) (refund-attributes))
             ("Who rings the bell?" ysolde)
             ("Farewell."))
  (welcome "Nineteen years I kept Gannet Light, and never slept at night. I still cannot. So I mend people: it is much the same work."
    :choices-of again)
  (forgotten "Look at the flame until it is all that you know. There."
    :choices-of again)
  (ysolde
    ("Mother Ysolde. On the night of the great tide she locked the novices in their dorter, to keep them safe from it.")
    ("A man came down from the mountains afterwards with a bell on a cart. He would take no money. He said that he knew how it was.")
    :choices-of again)
  (burning "I row out at dusk and back at dawn. Three ships passed last night, and never knew that there was anything to thank us for. That is how it should be."
    :choices-of again))

;;; The rest keep their day by plans.sexp.

(defprefab saltmarrow-fisher :extends fisher
  (barks ("Catch anything?" "My uncle." "Put him back?" :if (not (quest-done drowned-bell)))
         ("Limpets again." :if (not (flag stores-shared)))
         ("I have had three dinners. I am going to go and look at a fourth." :if (flag stores-shared))
         ("Follow the amber lamps in the fen. Not the green. And not all the amber.")
         ("Herring in the bay this morning!" "Live ones?" "Live ones." :if (quest-done drowned-bell))
         :every 35))

(defprefab saltmarrow-fishwife :extends fishwife
  (barks ("Yours came up again last night." "Did he wipe his feet?" "He never did." :if (not (quest-done drowned-bell)))
         ("A candle for each that came home. We have run out of saucers." :if (flag stores-burnt))
         ("What does one do with a pineapple?" "Jory is wearing it." :if (flag stores-shared))
         ("That is the Light. I had forgotten that it went round." :if (quest-done keep-the-light))
         ("Six hours gutting, and the gulls get the best of it." :if (pursuing work))
         :every 35))

(defprefab prodigal :extends saltmarrow-fisher
  (label "Wrecker's Boy")
  (sprite :tint "#d8b8b0")
  (barks ("I only ever held the lantern.") ("Mam has not said a word. She keeps cutting me bread.")))

(defprefab homecoming (spawner prodigal (flag stores-burnt)))
