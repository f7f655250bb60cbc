;;; The people of Highhearth: who they are, what they sell, and what they say.

(defprefab reeve :extends villager
  (label "Reeve Brannoch")
  (sprite :sheet "sprites/creatures/reeve.json")
  (portrait "ui/portraits/reeve.webp")
  (usable (talk reeve)))

(defprefab tinker :extends villager
  (label "Ludo the Tinker")
  (sprite :sheet "sprites/creatures/tinker.json")
  (portrait "ui/portraits/tinker.webp")
  (usable (talk tinker)))

(defprefab hermit :extends villager
  (label "Anwen")
  (sprite :sheet "sprites/creatures/hermit.json")
  (portrait "ui/portraits/hermit.webp")
  (usable (when (target (health-below 1)) (at-target (sound shrine) (particles heal)))
          (heal 100 :percent t) (restore-mana 100 :percent t) (cure poison burn chill numb)
          (each-item (item-lacks charges) (change-field charges 100 :percent t))
          (talk hermit)))

(defprefab pedlar-aloft :extends villager
  (label "Tib")
  (sprite :sheet "sprites/creatures/pedlar.json")
  (portrait "ui/portraits/pedlar.webp")
  (usable (talk pedlar-aloft)))

(defprefab highhearth-miner :extends miner
  (barks ("What month is it?" "July." "It was July last month." :if (not (flag bell-broken)))
         ("My loaf has been rising since Tuesday. It is no bigger." :if (not (flag bell-broken)))
         ("They took Col at the shift change." "He owes me a shovel." "I would let him keep it." :if (not (flag thralls-freed)))
         ("That is more at table than we have spoons for." "Good." :if (flag thralls-freed 5))
         ("There is a bee in the privy." "Leave it be. It has come a long way." :if (flag hart-spared))
         ("No tracks in the wood this morning. None at all." :if (flag hart-slain))
         ("Hear that? Dripping." "My roof." "Lovely, is it not?" :if (flag bell-broken))))

;; The map has eight, each for two more thralls.
(defprefab miner-come-home
  (spawner freed-miner (flag thralls-freed)))

(defprefab freed-miner :extends miner
  (label "Freed Miner")
  (sprite :tint "#d8ccc0")
  (barks ("I keep waking for the whistle.")
         ("I saw you come down the gallery. I thought: that one is lost.")
         ("Sky. I had it remembered as lower.")
         ("How long was I down there?" "Since Tuesday." "It felt like all of it.")))

(defvendor tinker
  :label "Ludo's Bench" :charges 1.5
  :stock (melee 2 :levels 1) (bow :levels 1) (focus :levels 1)
         (armor 2 :levels 1) (shield :levels 1) (headgear) (handwear) (footwear) (whetstone :endless t)
         (weapon 3 :rarity magic :levels 1)
         (armor 2 :rarity rare :levels 2 :if (quest-done tin-and-blood))
         (weapon 2 :rarity rare :levels 2 :if (quest-done tin-and-blood))
         (rune 2 :levels 2 :if (quest-done the-crossing)))

(defvendor hermit
  :label "Anwen's Shelf"
  :stock (health-potion :endless t) (mana-potion :endless t) (portal-scroll :endless t)
         (identify-scroll :endless t) (relic :levels 1) (jewel 2 :rarity magic :levels 2))

(defdialogue reeve
  :speaker "Reeve Brannoch"
  :opens (welcome :once t)
         (count :if (quest-ready tin-and-blood))
         (thaw :if (flag bell-broken) :once t)
  :topics
  (again "Be brief. I have nothing but time, and I am sick of it."
    :choices ("Which way to the bell?" way)
             ("Where are all your people?" taken :if (not (heard reeve taken)))
             ("What is guarding the grove?" hart :if (not (flag white-hart-beaten)))
             ("What has come out of the snow? (Identify, or gamble.)" (craft raffle))
             ("Will anyone come with me?" company :if (not (has-hireling)))
             ("My companion has fallen. (60 gold)" raised (take-gold 60) (raise-hireling) :if (hireling-fallen))
             ("I will go on alone." alone (dismiss-hireling) :if (has-hireling))
             ("Farewell."))
  (welcome
    ("You broke the other two. We felt it here: the clocks lost an hour each time, and then they lost interest.")
    ("Ambrose Tell has hung his third bell on the summit. He has not struck it yet. This is only what it does by being ready.")
    :choices ("Then I had better hurry." way)
             ("What happens if he strikes it?" struck))
  (struck "Nothing. Nothing happens, ever again. He thinks that it is a kindness."
    :choices-of again)
  (way
    ("Up the steps, and over the tarn. Then the White Grove, the glacier, our own mine, and a bridge that I would not trust with a hen.")
    ("See Anwen first, in the top house. She knew him, when he could be known." :if (not (heard hermit)))
    :choices-of again)
  (taken
    ("In the mine. He wanted tin, and paid. Then he wanted more, and sent men with whips.")
    ("Ours will come at you if they are driven to it. They are not fighting you, they are running from the lash. Kill the five overseers, and leave me someone to count.")
    :do (start-quest tin-and-blood)
    :choices-of again)
  (count
    ("I stood at the gate with the roll, and read it to the end. Every name answered. I read it again, for the pleasure." :if (not (flag thralls-slain)))
    ("I stood at the gate with the roll. Most of the names answered. I know that it was dark down there." :if (all (flag thralls-slain) (not (flag thralls-slain 6))))
    ("I stood at the gate with the roll, and it did not take long. Here is your pay. Do not come to supper." :if (flag thralls-slain 6))
    :do (finish-quest tin-and-blood)
    :choices-of again)
  (hart "The White Hart. It brings the spring up the mountain, most years. But the winter took its herd, and so long as the snow lies, they might only be asleep. There is a lot of that about."
    :choices-of again)
  (company "None of mine. But two came up behind the pedlar, complaining, and say that they know you from Ashmere."
    :choices ("Osric, and his shield. (150 gold)" hired (take-gold 150) (hire shield-bearer))
             ("Wick, and his bow. (150 gold)" hired (take-gold 150) (hire poacher))
             ("Not now." again))
  (hired "Good. They eat." :choices-of again)
  (raised "Things keep, up here. Anwen has thawed out worse." :choices-of again)
  (alone "What they carried is yours. I will find them a shovel." :choices-of again)
  (thaw "It is Wednesday. I have never been so glad of a Wednesday."
    :choices ("Could it all ring again?" recast :if (can-go-on))
    :choices-of again)
  (recast "Bronze remembers, they say. Sleep on it, and you may wake in Ashmere with it all to do, and worse."
    :choices ("Then I will sleep. (Begin the next difficulty.)" (begin-next-difficulty))
             ("Not yet.")))

(defdialogue tinker
  :speaker "Ludo the Tinker"
  :opens (welcome :once t)
         (brake :if (quest-done the-crossing) :once t)
         (splice :if (quest-failed the-crossing) :once t)
  :topics
  (again "Sharp things on the left, things that stop them on the right."
    :choices ("Show me your wares." (trade tinker))
             ("I have work for your anvil." (craft anvil))
             ("What will I meet in the foundry?" crucible :if (not (flag crucible-broken)))
             ("Farewell."))
  (welcome "I came up to mend one clock. There is nothing wrong with it. There is nothing wrong with any of them. So I have gone into swords."
    :choices-of again)
  (crucible
    ("The pot that he poured the bells from. I made its knees. He said that it was for a fountain.")
    ("You will not mark it while it glows. Let it pour itself cold, or open the sluices on it: I put in two, being a coward.")
    :choices-of again)
  (brake "You threw the brake! With the deck going! I have had a cart over it since, and brought back runes."
    :choices-of again)
  (splice "I had to sling that whole deck again, and my cart was on the old one. No, no. I am glad that you are alive."
    :choices-of again))

(defdialogue hermit
  :speaker "Anwen"
  :opens (welcome :once t)
         (handbell :if (quest-ready one-green-place))
         (after :if (flag bell-broken) :once t)
  :topics
  (again "Sit. You are letting the warm out of you."
    :choices ("I need supplies." (trade hermit))
             ("What can you make of these?" (craft bench))
             ("Help me to forget my training. (100 gold)" forgotten (take-gold 100) (refund-skills) (refund-attributes))
             ("You knew the Founder?" father)
             ("Farewell."))
  (welcome "Shut the door. There is no door, I know. It is a thing that I like to say."
    :choices-of again)
  (forgotten "It is easily done. It runs in the family." :choices-of again)
  (father
    ("The fever took my mother and both my brothers in nine days. He came home from the burying, and said: I have nobody left.")
    ("I was holding his hand at the time. I was six.")
    :choices ("Did he never notice?" noticed)
             ("I am sorry." noticed))
  (noticed
    ("He was busy. Three bells, sixty years. I brought up his dinner, and he thanked me very civilly.")
    ("He cast me a handbell once, before. I left it with them, in a green place behind the ice, where the old tusks are. I should like to have it, if I am to be stopped." :if (not (quest-done one-green-place)))
    :do (start-quest one-green-place)
    :choices-of again)
  (handbell
    ("That is it. It is a little flat. He said that he would take it back and tune it, when he had a minute.")
    ("Go on up. I will follow, at my own pace. He may as well have the minute now." :if (not (flag bell-broken)))
    :do (finish-quest one-green-place)
    :choices-of again)
  (after
    ("He knew me. It was not for long, but then nothing is. That is rather the point." :if (flag anwen-came))
    ("So it is done. Did he ask after anyone? No. Well. I had made too much dinner anyway." :if (not (flag anwen-came)))
    :choices-of again))

(defdialogue pedlar-aloft
  :speaker "Tib"
  :opens (welcome :once t)
  :topics
  (again "Going down? It is much quicker than up, one way or another."
    :choices ("How is trade?" trade)
             ("Take me down to Saltmarrow." (travel saltmarrow))
             ("Farewell."))
  (welcome "There you are. I took the goat track. I would have said, but you looked so keen on the wolves."
    :choices-of again)
  (trade
    ("Forty pair of sandals, I carried up here. For July." :if (not (flag bell-broken)))
    ("Sold out of sandals." :if (flag bell-broken))
    :choices-of again))

;;; What is written down

(defprefab lectern
  (sprite :sheet "sprites/props/lectern.json")
  (obstacle :width 0.4 :depth 0.4)
  (body :radius 0.35 :solid nil))

(defprefab refuge-lectern :extends lectern (label "The Refuge Book") (usable (read refuge-book)))
(defprefab anwens-lectern :extends lectern (label "Anwen's Almanac") (usable (read almanac)))
(defprefab heralds-lectern :extends lectern (label "A Herald's Dispatch") (usable (read dispatch)))
(defprefab founders-lectern :extends lectern (label "The Casting Book") (usable (read casting-book)))

(defbook refuge-book :size (480 382)
  :texts ("The Refuge Book" 40 30 400 :size 22 :face bold :align center :color "#e8c880")
         ("Fine day. Left two candles and some cheese. M. Pardoe, drover." 40 82 400 :color "#d8ccb0")
         ("Snow, in July! The children are delighted. Ate the cheese. The Aldreds." 40 150 400 :color "#d8ccb0")
         ("Still snowing. Keep the beacons in sight, and do not stand between them to admire anything. Tib (sandals, all sizes)." 40 218 400 :color "#d8ccb0")
         ("There is something at the door. It has knocked, which I take for a good sign." 40 286 400 :color "#d8ccb0"))

(defbook almanac :size (480 382)
  :texts ("Anwen's Almanac" 40 30 400 :size 22 :face bold :align center :color "#e8c880")
         ("Tuesday. Took up his dinner. He has hung the bell." 40 82 400 :color "#d8ccb0")
         ("Tuesday. The beans are in flower." 40 150 400 :color "#d8ccb0")
         ("Tuesday. The beans are in flower. I find that I would have liked some beans." 40 218 400 :color "#d8ccb0")
         ("Tuesday. My knee is no worse, and nobody has died. I do see what he means. I wish that I did not." 40 286 400 :color "#d8ccb0"))

(defbook dispatch :size (480 314)
  :texts ("To the Duke, by hand" 40 30 400 :size 22 :face bold :align center :color "#e8c880")
         ("My lord: we met the Earl on the ice at four o'clock, both armies having come to seize the bell for safe keeping." 40 82 400 :color "#d8ccb0")
         ("The old man came out, and asked whether anyone was likely to be hurt. We said that it was usual." 40 150 400 :color "#d8ccb0")
         ("He has gone in again, and is tapping something with his fingernail. I do not think that it can affect the outc" 40 218 400 :color "#d8ccb0"))

(defbook casting-book :size (480 382)
  :texts ("The Casting Book" 40 30 400 :size 22 :face bold :align center :color "#e8c880")
         ("First bell, eleven hundredweight. Calls them back. They come, but it is not them. Sold to Ashmere." 40 82 400 :color "#d8ccb0")
         ("Second bell, nineteen hundredweight. The same fault, wetter. Given to the nuns." 40 150 400 :color "#d8ccb0")
         ("I have been going at it from the wrong end. One cannot mend a loss. One can only see that there is not another." 40 218 400 :color "#d8ccb0")
         ("Third bell. Sound. Mem.: a woman keeps bringing dinner. Find out what she is owed." 40 286 400 :color "#d8ccb0"))
