;;; What the people of Ashmere can do to an item, and what scrolls and whetstones can.

(deftable stations
  (name    label)
  (anvil   "The Anvil")
  (bench   "The Healer's Bench")
  (raffle  "Unclaimed Effects"))

;;; Anywhere

(defcraft read-name :label "identify it" :tool identify-scroll
  :target (not (item-identified))
  :effects (sound identify) (identify))

(defcraft hone :label "repair it" :tool whetstone
  :target (item-lacks durability)
  :effects (sound anvil) (change-field durability 100 :percent t))

;;; Hob

(defcraft repair :label "Repair everything" :icon "icons/items/whetstone.png" :at (anvil)
  :description "Worn gear works as well as new, until it breaks."
  :target (item-lacks durability) :each t :gold (1 :times (item-field durability :lost t))
  :effects (sound anvil) (change-field durability 100 :percent t))

(defcraft salvage :label "Salvage" :icon "icons/items/scrap-iron.png" :at (anvil)
  :description "Breaks an item up for iron. Magic leaves dust, and the best leaves a shard."
  :target (all (item-is weapon shield armor helm gloves boots jewel) (not (item-equipped)))
  :effects (sound anvil) (empty-sockets) (give-item scrap-iron)
           (when (item-rarity magic rare) (give-item grave-dust))
           (when (item-rarity rare) (give-item grave-dust))
           (when (item-rarity unique set) (give-item bell-shard))
           (destroy-item))

(defcraft add-socket :label "Add a socket" :icon "icons/items/chipped-ruby.png" :at (anvil)
  :description "A rune word needs a plain item, with just as many sockets as it has runes."
  :target (all (item-identified) (can-add-socket)) :inputs (scrap-iron 3) :gold (0.1 :times (item-value))
  :effects (sound anvil) (add-socket))

(defcraft empty-sockets :label "Empty the sockets" :icon "icons/items/ar-rune.png" :at (anvil)
  :description "You keep what was in them."
  :target (has-gems) :gold (15 :times (level))
  :effects (sound socket) (empty-sockets))

(defcraft reforge :label "Reforge as a rare" :icon "icons/items/grave-dust.png" :at (anvil)
  :description "Rolls all its magic anew, for better or worse. It gets a new name."
  :target (all (item-identified) (item-rarity magic rare)) :inputs (grave-dust 4) :gold (20 :times (level))
  :effects (sound anvil) (reroll :rarity rare))

(defcraft temper :label "Temper a unique" :icon "icons/items/bell-shard.png" :at (anvil)
  :description "Rolls each of its numbers anew."
  :target (all (item-identified) (item-rarity unique set)) :inputs (bell-shard 1)
  :effects (sound anvil) (reroll))

(defcraft cast-unique :label "Cast a new unique" :icon "icons/items/bell-clapper.png" :at (anvil)
  :description "Bell bronze remembers being something. There is no telling what."
  :inputs (bell-shard 3) (scrap-iron 5)
  :effects (sound rare-drop) (give-item :rarity unique))

;;; Maren. Three of a gem or a rune make one of the next.

(defcraft bless-flask :label "Pilgrim's Flask" :icon "icons/items/pilgrims-flask.png" :at (bench)
  :description "Three draughts of healing, which she fills whenever you call."
  :inputs (health-potion 2) (grave-dust 3) :gold 150
  :effects (sound shrine) (give-item pilgrims-flask))

(deftable crafts
  (name          label       icon                        if                           inputs                effects  (at bench) (description "Three make one of the next."))
  (cut-ruby      "Ruby"      "icons/items/ruby.png"      (has-item chipped-ruby)      (chipped-ruby 3)      ((sound socket) (give-item ruby)))
  (cut-sapphire  "Sapphire"  "icons/items/sapphire.png"  (has-item chipped-sapphire)  (chipped-sapphire 3)  ((sound socket) (give-item sapphire)))
  (cut-emerald   "Emerald"   "icons/items/emerald.png"   (has-item chipped-emerald)   (chipped-emerald 3)   ((sound socket) (give-item emerald)))
  (cut-topaz     "Topaz"     "icons/items/topaz.png"     (has-item chipped-topaz)     (chipped-topaz 3)     ((sound socket) (give-item topaz)))
  (cut-amethyst  "Amethyst"  "icons/items/amethyst.png"  (has-item chipped-amethyst)  (chipped-amethyst 3)  ((sound socket) (give-item amethyst)))
  (raise-ar      "Bel Rune"  "icons/items/bel-rune.png"  (has-item ar-rune)           (ar-rune 3)           ((sound socket) (give-item bel-rune)))
  (raise-bel     "Cyr Rune"  "icons/items/cyr-rune.png"  (has-item bel-rune)          (bel-rune 3)          ((sound socket) (give-item cyr-rune)))
  (raise-cyr     "Dun Rune"  "icons/items/dun-rune.png"  (has-item cyr-rune)          (cyr-rune 3)          ((sound socket) (give-item dun-rune)))
  (raise-dun     "Esk Rune"  "icons/items/esk-rune.png"  (has-item dun-rune)          (dun-rune 3)          ((sound socket) (give-item esk-rune)))
  (raise-esk     "Fen Rune"  "icons/items/fen-rune.png"  (has-item esk-rune)          (esk-rune 3)          ((sound socket) (give-item fen-rune)))
  (raise-fen     "Gor Rune"  "icons/items/gor-rune.png"  (has-item fen-rune)          (fen-rune 3)          ((sound socket) (give-item gor-rune)))
  (raise-gor     "Hul Rune"  "icons/items/hul-rune.png"  (has-item gor-rune)          (gor-rune 3)          ((sound socket) (give-item hul-rune)))
  (raise-hul     "Ix Rune"   "icons/items/ix-rune.png"   (has-item hul-rune)          (hul-rune 3)          ((sound socket) (give-item ix-rune)))
  (raise-ix      "Jor Rune"  "icons/items/jor-rune.png"  (has-item ix-rune)           (ix-rune 3)           ((sound socket) (give-item jor-rune))))

;;; Orrin, who knew everyone, and has what they left.

(defcraft name-all :label "Identify everything" :icon "icons/items/identify-scroll.png" :at (raffle)
  :description "He remembers whose it was, and asks nothing for it."
  :target (not (item-identified)) :each t
  :effects (sound identify) (identify))

(deftable crafts
  (name           label                         icon                           gold                 effects  (at raffle) (if (hero-level 2)) (description "Sold wrapped. It may be rubbish, or a marvel."))
  (raffle-blade   "A weapon"                    "icons/items/long-sword.png"   (50 :times (level))  ((sound identify) (give-item melee :levels 1 :luck 500)))
  (raffle-bow     "A bow"                       "icons/items/long-bow.png"     (50 :times (level))  ((sound identify) (give-item bow :levels 1 :luck 500)))
  (raffle-focus   "A staff or wand"             "icons/items/wand.png"         (50 :times (level))  ((sound identify) (give-item focus :levels 1 :luck 500)))
  (raffle-shield  "Something for the off hand"  "icons/items/kite-shield.png"  (45 :times (level))  ((sound identify) (give-item shield :levels 1 :luck 500)))
  (raffle-armour  "Armour"                      "icons/items/chain-mail.png"   (50 :times (level))  ((sound identify) (give-item armor :levels 1 :luck 500)))
  (raffle-helm    "Headgear"                    "icons/items/helm.png"         (40 :times (level))  ((sound identify) (give-item headgear :levels 1 :luck 500)))
  (raffle-gloves  "Gloves"                      "icons/items/gloves.png"       (35 :times (level))  ((sound identify) (give-item handwear :levels 1 :luck 500)))
  (raffle-boots   "Boots"                       "icons/items/boots.png"        (35 :times (level))  ((sound identify) (give-item footwear :levels 1 :luck 500)))
  (raffle-jewel   "A jewel"                     "icons/items/ring.png"         (60 :times (level))  ((sound identify) (give-item jewel :levels 1 :luck 500))))
