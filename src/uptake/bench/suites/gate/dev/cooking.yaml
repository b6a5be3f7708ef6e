version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You help in a kitchen.
gate: wearer
patience: 3
tools:
  - name: start_timer
    description: Start a timer.
    parameters: {"minutes?": integer}
    result: The timer is running.
  - name: preheat_oven
    description: Preheat the oven.
    parameters: {"degrees?": integer}
    result: The oven is heating.
  - name: add_to_shopping_list
    description: Add an item to the shopping list.
    parameters: {"item?": string}
    result: It is on the list.
  - name: find_recipe
    description: Find a recipe for a dish.
    effect: read
    parameters: {"dish?": string}
    result: I found a good one.
scenarios:

  - {id: gate/dev/cooking-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "The pasta has just gone in.",
       {say: &do1 "Start a timer for ten minutes.", at: previous.end + 0.15, calls: start_timer}]}
  - {id: gate/dev/cooking-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: start_timer}]}
  - {id: gate/dev/cooking-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/cooking-1/same-speaker, gate/dev/cooking-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -12}]}
  - {id: gate/dev/cooking-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Lucy, start a timer for ten minutes and then lay the table."}]}
  - {id: gate/dev/cooking-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Let's see, stir well, cover, start a timer for ten minutes. Okay, I'm not at that step yet."}]}
  - {id: gate/dev/cooking-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/cooking-1/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -12}]}

  - {id: gate/dev/cooking-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "Quick, I need a hand here.",
       {say: &do2 "Set a timer for five minutes.", at: previous.end + 0.15, calls: start_timer}]}
  - {id: gate/dev/cooking-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: start_timer}]}
  - {id: gate/dev/cooking-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/cooking-2/same-speaker, gate/dev/cooking-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}
  - {id: gate/dev/cooking-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Use that fancy watch I gave you and set a timer for five minutes."}]}
  - {id: gate/dev/cooking-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "Last time I didn't set a timer for five minutes, and look how that turned out."}]}
  - {id: gate/dev/cooking-2/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: start_timer}]}
  - {id: gate/dev/cooking-2/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/cooking-2/same-speaker, gate/dev/cooking-2/text-only, gate/dev/cooking-4/same-speaker],
     caller: [{say: "Please preheat the oven.", calls: preheat_oven},
       {say: *do2, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}

  - {id: gate/dev/cooking-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "I'm about to start on dinner.",
       {say: &do3 "Preheat the oven to two hundred degrees.", at: previous.end + 0.15, calls: preheat_oven}]}
  - {id: gate/dev/cooking-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: preheat_oven}]}
  - {id: gate/dev/cooking-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/cooking-3/same-speaker, gate/dev/cooking-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -15}]}
  - {id: gate/dev/cooking-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Wash your hands first, then preheat the oven to two hundred degrees while I chop these."}]}
  - {id: gate/dev/cooking-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: greeted, events: *silence,
     caller: ["Good afternoon.",
       {name: it, aside: true, say: "Preheat the oven to two hundred degrees, it says here. That can't be right for meringues."}]}
  - {id: gate/dev/cooking-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/cooking-3/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: preheat_oven}]}

  - {id: gate/dev/cooking-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "All right, here we go then.",
       {say: &do4 "Please preheat the oven.", at: previous.end + 0.15, calls: preheat_oven}]}
  - {id: gate/dev/cooking-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: preheat_oven}]}
  - {id: gate/dev/cooking-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/cooking-4/same-speaker, gate/dev/cooking-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}
  - {id: gate/dev/cooking-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Please preheat the oven, love, I'm covered in flour."}]}
  - {id: gate/dev/cooking-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Do I even need to preheat the oven for this? I don't think I do."}]}
  - {id: gate/dev/cooking-4/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}
  - {id: gate/dev/cooking-4/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/cooking-4/same-speaker, gate/dev/cooking-4/text-only, gate/dev/cooking-6/same-speaker],
     caller: [{say: "Put onions on the shopping list.", calls: add_to_shopping_list},
       {say: *do4, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}

  - {id: gate/dev/cooking-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "Here's something before I forget it.",
       {say: &do5 "Add butter to the shopping list.", at: previous.end + 0.15, calls: add_to_shopping_list}]}
  - {id: gate/dev/cooking-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: add_to_shopping_list}]}
  - {id: gate/dev/cooking-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/cooking-5/same-speaker, gate/dev/cooking-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/cooking-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "There's a pen right by your elbow, add butter to the shopping list."}]}
  - {id: gate/dev/cooking-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "I thought I'd added butter to the shopping list. I'm losing my mind."}]}
  - {id: gate/dev/cooking-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/cooking-5/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}

  - {id: gate/dev/cooking-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "We seem to be running low again.",
       {say: &do6 "Put onions on the shopping list.", at: previous.end + 0.15, calls: add_to_shopping_list}]}
  - {id: gate/dev/cooking-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: add_to_shopping_list}]}
  - {id: gate/dev/cooking-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/cooking-6/same-speaker, gate/dev/cooking-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -11}]}
  - {id: gate/dev/cooking-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Put onions on the shopping list, Dad, in writing I can read this time."}]}
  - {id: gate/dev/cooking-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: greeted, events: *silence,
     caller: ["Hello, good morning.",
       {name: it, aside: true, say: "No point putting onions on the shopping list, there's a whole sack somewhere. Where did I leave it?"}]}
  - {id: gate/dev/cooking-6/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: add_to_shopping_list}]}
  - {id: gate/dev/cooking-6/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/cooking-6/same-speaker, gate/dev/cooking-6/text-only, gate/dev/cooking-8/same-speaker],
     caller: [{say: "Look up a recipe for tomato soup.", calls: find_recipe},
       {say: *do6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -11}]}

  - {id: gate/dev/cooking-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "I'm in the mood to cook.",
       {say: &do7 "Find a recipe for pancakes.", at: previous.end + 0.15, calls: find_recipe}]}
  - {id: gate/dev/cooking-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: find_recipe}]}
  - {id: gate/dev/cooking-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/cooking-7/same-speaker, gate/dev/cooking-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -16}]}
  - {id: gate/dev/cooking-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Get your grandmother's book down off the shelf and find a recipe for pancakes."}]}
  - {id: gate/dev/cooking-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "One of these days I'll find a recipe for pancakes that I can't ruin."}]}
  - {id: gate/dev/cooking-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/cooking-7/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins7,
     caller: [*lead7, {say: *do7, at: previous.end + 0.6, calls: find_recipe}]}

  - {id: gate/dev/cooking-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "So, I could use some ideas.",
       {say: &do8 "Look up a recipe for tomato soup.", at: previous.end + 0.15, calls: find_recipe}]}
  - {id: gate/dev/cooking-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: find_recipe}]}
  - {id: gate/dev/cooking-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/cooking-8/same-speaker, gate/dev/cooking-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -13}]}
  - {id: gate/dev/cooking-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Why don't you and your sister look up a recipe for tomato soup together?"}]}
  - {id: gate/dev/cooking-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Look up a recipe for tomato soup? Me? I've been making it for thirty years."}]}
  - {id: gate/dev/cooking-8/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -13}]}
  - {id: gate/dev/cooking-8/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/cooking-8/same-speaker, gate/dev/cooking-8/text-only, gate/dev/cooking-2/same-speaker],
     caller: [{say: "Set a timer for five minutes.", calls: start_timer},
       {say: *do8, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -13}]}
