# Model-written tools, spoken requests and self-corrections for training the reader.
- name: book_coach_tour
  description: Book seats on a coach tour.
  arguments:
    tour: {type: string, description: Which tour, values: ["Highland lochs", "wine country", "castles and abbeys", "coastal villages", "Christmas markets", "canyon rim", "tulip fields"]}
    adults: {type: integer, description: Adult seats, values: small_number}
    kids: {type: integer, description: Child seats, values: small_number}
    departs: {type: string, description: Day, values: date}
  requests:
    - "{adults} adults and {kids} children for the {tour} tour, {departs}."
    - "Is there room {departs} on {tour} for {adults} grown-ups?"
    - "We did it in 2019 and want the {tour} trip again."
    - "I'm bringing {kids} kids, with {adults} adults to mind them."
    - "Book us on the coach leaving {departs}."
  repairs:
    - "{adults~} adults, I forgot to count myself, {adults}, and {kids} kids on {tour}."
    - "The {tour~} tour {departs}. Ooh, I've just seen {tour}, we'll have that one."
    - "{adults} adults and {kids~} children for {departs}. Children should be {kids}, sorry."
    - "Seats on {tour} for {departs~}, wrong week, for {departs}."
    - "We're {adults~} adults, {kids~} kids. Let me recount. {adults} adults, {kids} kids."
    - "{tour} for {adults} adults and {kids~} kids. Second thoughts, leave the children off."
    - "No, we've done {tour~}, it's {tour} I'm ringing about, for {departs}."
- name: change_coach_pickup
  description: Change where a passenger joins a tour.
  arguments:
    bookingRef: {type: string, description: Booking reference, values: code}
    old_stop: {type: string, description: Current stop, values: ["the bus station", "Market Square", "the town hall", "Park Gate", "the leisure centre", "Mill Road"]}
    new_stop: {type: string, description: Stop wanted, values: ["the cathedral", "Victoria Street", "the retail park", "King's Cross", "the war memorial", "North Bridge"]}
  requests:
    - "On booking {bookingRef}, change my pickup from {old_stop} to {new_stop}."
    - "I'll board at {new_stop} rather than {old_stop}."
    - "It's a 20 minute walk to {old_stop}, can I get on elsewhere?"
    - "Collect us at {new_stop}, reference {bookingRef}."
    - "About my pickup, the booking is {bookingRef}."
  repairs:
    - "Swap {old_stop} for {new_stop~}, hmm, nowhere to park there, for {new_stop}."
    - "Reference {bookingRef~}, I haven't got my glasses on, {bookingRef}. We'll join at {new_stop}."
    - "We're down for {old_stop~}, or no, the ticket says {old_stop}, and we want {new_stop}."
    - "Pick me up at {new_stop~}. {new_stop}. I don't know why I said {new_stop~}."
    - "Booking {bookingRef}, boarding at {new_stop~}, though if {new_stop} is allowed I'll take that instead."
    - "Move {bookingRef~} to {new_stop}. That was my sister's reference, mine is {bookingRef}."
    - "From {old_stop~} to, sorry, I'll start over, from {old_stop} to {new_stop}."
- name: hold_shared_bikes
  description: Reserve bikes at a docking station.
  arguments:
    dock: {type: string, description: Station, values: ["Canal Street", "Union Square", "the museum", "Riverside", "Elm Park", "Central Library", "Harbour Road"]}
    n: {type: integer, description: Number of bikes, values: small_number}
    kind: {type: string, description: Type of bike, values: ["electric", "classic", "cargo", "step-through", "tandem", "lightweight"]}
  requests:
    - "Hold {n} {kind} bikes at {dock}."
    - "Anything {kind} free at {dock}? Grab it for me."
    - "We're 10 minutes away and need {n} bikes."
    - "At {dock}, reserve {n}, please."
    - "I'd like {kind} ones, {n} of them."
  repairs:
    - "{n} {kind~} bikes, ah, with that hill, let's go {kind}, at {dock}."
    - "Save {n~} at {dock}. Somebody's just texted, we're {n} now."
    - "Bikes at {dock~}, nah, {dock} is nearer, {n} of them."
    - "Get me {n~} no {n} {kind} bikes."
    - "{kind} at {dock~}. Empty? Try {dock~~}. Also empty? Fine, {dock}."
    - "Hold {n} {kind~} ones at {dock}. Any type will do, really, forget I said {kind~}."
    - "{n} at {dock}. Wait, is {dock~} closer? It isn't. Carry on."
- name: flag_bike_fault
  description: Report a broken shared bike.
  arguments:
    bike_id: {type: string, description: Number on the frame, values: digits}
    issue: {type: string, description: What is wrong, values: ["flat tyre", "loose saddle", "broken chain", "dead battery", "bent pedal", "stuck lock", "missing bell"]}
  requests:
    - "Bike {bike_id} has a {issue}."
    - "There's a {issue} on the one marked {bike_id}."
    - "I got 2 blocks and found a {issue}."
    - "Someone should look at number {bike_id}."
    - "Reporting a {issue}, frame number {bike_id}."
  repairs:
    - "Bike {bike_id~}, there's mud on the sticker, it's {bike_id}, has a {issue}."
    - "{bike_id} has a {issue~}. Looking closer, it's a {issue}."
    - "It's not a {issue~} like I said, it's a {issue}, on {bike_id}."
    - "{issue} on {bike_id~}. That's the one next to it, my bad. {bike_id}."
    - "Number {bike_id~} {bike_id} has got a {issue}."
    - "A {issue~}, what do you call it, a {issue}, that's the word, on bike {bike_id}."
    - "Report {bike_id~} for a {issue~}. Ah, that was yesterday's. Today it's {bike_id}, {issue}."
- name: reserve_ride_slot
  description: Reserve a queue-jump time for a theme park ride.
  arguments:
    attraction: {type: string, description: Ride, values: ["Thunder Canyon", "the log flume", "Dragon's Fury", "the ghost train", "Sky Drop", "the teacups", "Pirate Falls"]}
    returnTime: {type: string, description: When to ride, values: time}
    riders: {type: integer, description: People riding, values: small_number}
  requests:
    - "Get {riders} of us on {attraction} at {returnTime}."
    - "At {returnTime} we'd like to ride {attraction}."
    - "The queue's 90 minutes, so reserve {attraction} for {riders}."
    - "Any slot at {returnTime} for {riders} riders?"
    - "Leo is desperate to go on {attraction}."
  repairs:
    - "{attraction~} at {returnTime}. Oh, she's too short for that. {attraction}, please."
    - "Book {attraction} for {returnTime~}, that clashes with the parade, {returnTime}."
    - "{riders~} for {attraction}. Grandad's changed his mind, so {riders}."
    - "We'll do {attraction=}, no, {attraction~}, okay, okay, the kids say {attraction}, at {returnTime}."
    - "{returnTime~} for {riders} on {attraction}, and can you shift that to {returnTime}?"
    - "{riders} riders, {attraction}, {returnTime} and not {returnTime~}, I misspoke."
    - "Sorry, it's loud here, {attraction} at {returnTime}. We're just leaving {attraction~}."
- name: load_park_wristband
  description: Add spending money to a theme park wristband.
  arguments:
    band: {type: string, description: Wristband code, values: code}
    value: {type: number, description: Money to add, values: ["20", "twenty five", "40", "fifty", "75", "100", "sixty"]}
    dailyCap: {type: number, description: Most it can spend a day, values: ["five", "8", "ten", "12", "fifteen", "18"]}
  requests:
    - "Put {value} dollars on wristband {band}, limit {dailyCap} a day."
    - "No more than {dailyCap} daily, and load it with {value}."
    - "He's only 11, so cap band {band} at {dailyCap}."
    - "Top up {band} by {value}."
    - "Could you add {value} to my band?"
  repairs:
    - "Load {value~}, who am I kidding at these prices, {value}, onto {band}."
    - "Add {value} with a cap of {dailyCap~}. All right, stop whining, a cap of {dailyCap}."
    - "Band {band~}, I had it upside down, {band}, add {value}."
    - "{value~} on the band and {dailyCap} a day. For the top-up, do {value} instead."
    - "Put on {value}, limited to {dailyCap~} daily. Eh, no limit, it's a holiday."
    - "Daily limit {dailyCap~}, scratch that, {dailyCap}, on wristband {band}."
    - "{value~} dollars, {value} dollars, for {band~}, oops, {band}."
- name: match_language_tutor
  description: Find a tutor for a language.
  arguments:
    lang: {type: string, description: Language to learn, values: ["Spanish", "Japanese", "Italian", "Arabic", "Korean", "Portuguese", "Swedish"]}
    taught_in: {type: string, description: Language of explanations, values: ["English", "French", "German", "Polish", "Hindi", "Turkish"]}
    level: {type: string, description: Learner's level, values: ["beginner", "elementary", "intermediate", "advanced", "B2", "near native"]}
    maxRate: {type: number, description: Most per hour, values: ["15", "twenty", "25", "thirty five", "40", "60"]}
  requests:
    - "I want a {lang} tutor who explains in {taught_in}, {level} level, under {maxRate} an hour."
    - "Who teaches {level} {lang} for {maxRate} or less?"
    - "I speak {taught_in} and I'd like to learn {lang}."
    - "After 4 years of apps I'm still {level} in {lang}."
    - "Lessons given in {taught_in}, please, {maxRate} tops."
  repairs:
    - "I'm {level~} in {lang}, well, if I'm honest, {level}."
    - "A tutor for {lang~}, why did I say that, for {lang}, taught in {taught_in}."
    - "Up to {maxRate~} an hour for {lang}. Thinking about my budget, put {maxRate}."
    - "{lang} explained in {taught_in~}, or, I'm more comfortable in {taught_in}, use that."
    - "I nearly picked {lang~}, but find me {level} {lang}."
    - "{level~} {lang~}. That's my wife's, sorry. For me it's {level} {lang}."
    - "{maxRate} an hour at most for {lang}. Could I do {maxRate~}? No, I couldn't."
- name: move_tutor_lesson
  description: Reschedule a language lesson.
  arguments:
    tutor: {type: string, description: Teacher, values: first_name}
    currentDate: {type: string, description: Day it is booked, values: date}
    newDate: {type: string, description: Day wanted, values: date}
    newTime: {type: string, description: Time wanted, values: time}
  requests:
    - "Move my {currentDate} lesson with {tutor} to {newDate} at {newTime}."
    - "Could {tutor} do {newDate} in place of {currentDate}?"
    - "I haven't finished chapter 5, so push my lesson to {newDate}."
    - "{newTime} would suit me better for {tutor}'s class."
    - "I can't attend {currentDate}."
  repairs:
    - "Shift {currentDate} to {newDate~}. Argh, I'm working. To {newDate}, at {newTime}."
    - "My lesson {currentDate~}, let me look, it's {currentDate}, needs to be {newDate}."
    - "Tell {tutor~}, she was my old teacher, tell {tutor} I'd like {newTime}."
    - "{newDate} at {newTime~} with {tutor}. That's her time zone, though. In mine it's {newTime}."
    - "Rebook {tutor} for {newDate~}, hm, {newDate~~}, hm, no, {newDate}."
    - "Make it {newDate} at {newTime~}. Same day, only {newTime}."
    - "Put {tutor}'s class on {newDate} at {newTime~}, or don't fix a time, whatever's free."
- name: create_game_lobby
  description: Open a multiplayer match.
  arguments:
    map: {type: string, description: Map, values: ["Dust Bowl", "Frozen Keep", "Neon City", "Old Harbor", "Jungle Temple", "Moon Base", "Skyline"]}
    mode: {type: string, description: Game mode, values: ["capture the flag", "deathmatch", "survival", "king of the hill", "co-op", "free for all"]}
    max_players: {type: integer, description: Player slots, values: small_number}
  requests:
    - "Start {mode} on {map} for {max_players} players."
    - "Open a lobby, {max_players} slots, {map}."
    - "We lost 3 in a row, let's play {mode}."
    - "Load up {map} and make it {mode}."
    - "I want a room for {max_players}."
  repairs:
    - "{mode} on {map~}, ugh, not that again, {map}."
    - "Set up {mode~}, chat's voting {mode}, so {mode~} is out. {max_players} players."
    - "Lobby for {max_players~}, wait wait wait, {max_players}, on {map}."
    - "{map~}, {mode}, {max_players} slots. Switch the map to {map}."
    - "Let's do {mode=}. Unless {mode~}? Yeah, no, {mode}, on {map}."
    - "Host {mode~} on, uh, host {mode} on {map}."
    - "{map}, {mode}. Sorry, Kai, we're not playing {mode~}."
- name: trade_game_item
  description: Offer another player a trade.
  arguments:
    player: {type: string, description: Who to trade with, values: first_name}
    item: {type: string, description: Item offered, values: ["iron sword", "healing potion", "dragon egg", "silver bow", "fire staff", "shadow cloak", "treasure map"]}
    gold: {type: integer, description: Gold asked for, values: amount}
  requests:
    - "Offer {player} my {item} for {gold} gold."
    - "For {gold}, {player} can have the {item}."
    - "I'm level 60 now, so trade away the {item}."
    - "Ask {player} for {gold} coins in a trade."
    - "Open a trade with {player} for my {item}."
  repairs:
    - "Sell {player} the {item~}, no no, I need that, the {item}, for {gold}."
    - "{item} for {gold~} gold. Is that the going rate? Ask {gold}."
    - "Offer it to {player~}, who's offline, great. {player}, then, at {gold}."
    - "Trade {player~} my {item~}. Cancel that, trade {player} my {item}."
    - "I want {gold~}, pardon, {gold} from {player} for the {item}."
    - "The {item} goes to {player~} for {gold}. Wrong person! {player}!"
    - "Give {player} the {item} for {gold~}, and you know, leave the price open."
- name: book_barber
  description: Book a chair at the barber's.
  arguments:
    service: {type: string, description: What to have done, values: ["skin fade", "beard trim", "hot towel shave", "buzz cut", "scissor cut", "line up", "wash and style"]}
    barber: {type: string, description: Preferred barber, values: first_name}
    day: {type: string, description: Day, values: date}
    time: {type: string, description: Time, values: time}
  requests:
    - "Can I get a {service} with {barber} {day} at {time}?"
    - "Is {barber} free at {time}?"
    - "It's been 8 weeks, I need a {service} {day}."
    - "{day}, {time}, whoever's available."
    - "A {service}, please, and I usually have {barber}."
  repairs:
    - "A {service~} {day}, in fact just a {service}."
    - "Book {barber~} at {time}. He's left? Then {barber}."
    - "{service} at {time~}, I don't get off work by then, say {time}."
    - "With {barber}, {day~}, {day} sorry, at {time}."
    - "I'll come {day~} at {time~} for a {service}. Change of plan, {day}, {time}."
    - "{barber}, please, for a {service}. No offence to {barber~}."
    - "{service} with {barber~} {day}. It needn't be {barber~}, come to that, anyone's fine."
- name: save_clipper_settings
  description: Keep a client's usual cut on file.
  arguments:
    client: {type: string, description: Customer, values: person}
    top: {type: integer, description: Guard number on top, values: ["four", "5", "six", "7", "eight", "4"]}
    sides: {type: integer, description: Guard number on the sides, values: ["zero", "1", "one", "2", "two", "3"]}
  requests:
    - "{client} has a {top} on top and a {sides} on the sides."
    - "Sides {sides}, top {top}, save that for {client}."
    - "The gent in chair 9 likes a {sides} round the sides."
    - "Remember a number {top} up top for me."
    - "Start a record for {client}."
  repairs:
    - "{top} on top, {sides~} on the sides, bit drastic, {sides} on the sides."
    - "For {client} it's a {top~} on top. He says it was a {top}, so put that."
    - "Save it under {client~}, that's his dad, under {client}. Sides {sides}."
    - "Top {top~}, sides {sides}, for {client}. Fix the top, I used a {top}."
    - "A {sides~}, a {sides} at the sides and a {top} above."
    - "{client} always had {sides~} on the sides, but from now on it's {sides}."
    - "{client}: top {top~}, sides {sides~}. That's someone else's card. Top {top}, sides {sides}."
- name: deli_counter_request
  description: Have something cut at the grocer's deli counter.
  arguments:
    food: {type: string, description: What to cut, values: ["smoked ham", "mature cheddar", "pastrami", "roast turkey", "salami", "provolone", "corned beef"]}
    grams: {type: integer, description: Weight in grams, values: ["100", "150", "two hundred", "250", "300", "five hundred", "750"]}
    cut: {type: string, description: How to cut it, values: ["wafer thin", "thick sliced", "diced", "in one piece", "shaved", "medium sliced"]}
  requests:
    - "{grams} grams of {food}, {cut}, please."
    - "Could I have some {food} {cut}?"
    - "I've 6 coming for lunch, so {grams} grams of {food}."
    - "{cut}, about {grams} grams."
    - "I'll take some of that {food}."
  repairs:
    - "{grams~} grams of {food}. That doesn't look right, does it? Go to {grams}."
    - "Some {food~}, oh, the {food} is on offer, give me that instead, {cut}."
    - "{food}, {cut~}, or rather {cut}, {grams} grams."
    - "My list says {food~}, no it doesn't, it says {food}. {grams} grams."
    - "{grams} of {food} {cut~}. Before you start, could it be {cut}?"
    - "{grams=} grams, maybe {grams~}, no, {grams} is plenty, of the {food}."
    - "I'd like {food~}, {food}, {grams~} grams, {grams} grams."
- name: swap_veg_box_item
  description: Replace something in the grocer's weekly vegetable box.
  arguments:
    remove: {type: string, description: Vegetable to leave out, values: ["beetroot", "kale", "turnips", "celery", "fennel", "sprouts", "radishes"]}
    add: {type: string, description: Vegetable to put in, values: ["carrots", "spinach", "leeks", "sweet potatoes", "mushrooms", "broccoli", "tomatoes"]}
    wk: {type: string, description: Day of the box, values: date}
  requests:
    - "Swap the {remove} for {add} in the box for {wk}."
    - "I'd prefer {add} to {remove}."
    - "That's 3 weeks running, no more {remove}, please."
    - "For {wk}, can you pop in {add}?"
    - "Give us {add} {wk} and hold the {remove}."
  repairs:
    - "Take out the {remove~}, no, Tom eats that, take out the {remove}, and add {add}."
    - "Instead of {remove}, {add~}. We've a fridge full, now I look. {add}."
    - "{add} for {remove} in the {wk~} box, the {wk} box, that is."
    - "Lose the {remove} and put in {add~}. Don't bother adding anything, on second thought."
    - "No {remove}, actually, and {add} in its place. We had {add~} last time."
    - "Add {add~}, or {add~~}, oh, I know, {add}, for {wk}."
    - "When I said drop the {remove~} I meant the {remove}. Replace it with {add}."
- name: hold_theatre_seats
  description: Hold seats for a play.
  arguments:
    production: {type: string, description: Play, values: ["Hamlet", "The Crucible", "Waiting for Godot", "the pantomime", "Uncle Vanya", "Twelfth Night", "Blithe Spirit"]}
    section: {type: string, description: Part of the house, values: ["stalls", "dress circle", "upper circle", "balcony", "front row", "gallery"]}
    numSeats: {type: integer, description: Seats, values: small_number}
    perf_date: {type: string, description: Performance day, values: date}
  requests:
    - "Hold {numSeats} in the {section} for {production}, {perf_date}."
    - "Have you anything {perf_date} for {production}?"
    - "It got 5 stars, so I'd like {numSeats} seats for {production}."
    - "The {section}, ideally, and there are {numSeats} of us."
    - "We'd love to see {production} from the {section}."
  repairs:
    - "{numSeats} in the {section~}. Mother can't manage the steps there, so the {section}."
    - "Seats for {production~}, I do apologise, {production}, {perf_date}."
    - "{production}, {perf_date~}, {numSeats} seats. Is that the understudy's night? We'll come {perf_date}."
    - "I need {numSeats~} seats, that's the row number, I need {numSeats}, for {production}."
    - "{section~} for {perf_date~}, or, better idea, {section} for {perf_date}."
    - "{numSeats} for {production}. Hold on, {numSeats~}? No, ignore me, that was right."
    - "We had our hearts set on {production~}, but as it's sold out, {numSeats} for {production}."
- name: assign_understudy
  description: Put an understudy on for a performance.
  arguments:
    absent_actor: {type: string, description: Who is off, values: person}
    cover: {type: string, description: Who goes on, values: person}
    curtain: {type: string, description: Performance time, values: time}
  requests:
    - "{cover} is going on for {absent_actor} at {curtain}."
    - "{absent_actor} is ill, so call {cover}."
    - "Nina in wardrobe says {absent_actor} can't do the {curtain} show."
    - "For the {curtain} performance we'll use {cover}."
    - "Replace {absent_actor} with {cover}, from act 2."
  repairs:
    - "{absent_actor} is off and {cover~} covers. Hasn't learnt the fight? Then it's {cover}."
    - "{absent_actor~} has flu, I got that wrong, {absent_actor} has, so {cover} is on."
    - "Put {cover} on for the {curtain~}, the {curtain} show."
    - "{cover~} for {absent_actor} at {curtain}. The director's overruled me, {cover}."
    - "It's the {curtain~} that {absent_actor} is missing. Belay that, it's the {curtain}."
    - "Send on {cover=}, or perhaps {cover~}, no, {cover} has earned it, for {absent_actor}."
    - "{cover} replaces {absent_actor~} at {curtain}. Read that as replaces {absent_actor}."
- name: issue_fishing_permit
  description: Issue a fishing permit.
  arguments:
    angler: {type: string, description: Permit holder, values: person}
    water: {type: string, description: Where, values: ["Loch Leven", "the upper river", "Mill Pond", "Bear Lake", "the reservoir", "Willow Creek", "the estuary"]}
    days: {type: integer, description: Days valid, values: small_number}
    begins: {type: string, description: First day, values: date}
  requests:
    - "A {days} day permit for {water}, name of {angler}, starting {begins}."
    - "{angler} wants to fish {water} from {begins}."
    - "I've got 2 rods and need {days} days on {water}."
    - "From {begins}, for {days} days, please."
    - "Make a permit out to {angler}."
  repairs:
    - "{days~} days on {water}. Forecast's changed, so I'll take {days}."
    - "Permit for {water~}, they're not biting there, for {water}, from {begins}."
    - "In the name of {angler~}. It has to be whoever's fishing? {angler}, in that case."
    - "{angler}, starting {begins~}. The season isn't open yet, is it? Start it {begins}."
    - "I'm after {days~}, or let's say {days}, days at {water~}, make that {water}."
    - "{water} from {begins~} for {angler}. Hold off on the date, we haven't decided."
    - "Sorry to bother you, {days} days at {water}, since {days~} didn't suit last year."
- name: submit_catch_return
  description: Report fish caught under a permit.
  arguments:
    permit_no: {type: string, description: Permit number, values: code}
    species: {type: string, description: Fish, values: ["brown trout", "salmon", "pike", "perch", "carp", "grayling", "bass"]}
    kept: {type: integer, description: Fish kept, values: small_number}
    released: {type: integer, description: Fish put back, values: small_number}
  requests:
    - "On permit {permit_no}, I kept {kept} {species} and released {released}."
    - "{released} {species} went back and {kept} came home."
    - "We were out 7 hours and kept {kept} {species}."
    - "Catch return for {permit_no}, {released} released."
    - "It was all {species} today, permit {permit_no}."
  repairs:
    - "Kept {kept~}, released {released}. I've just counted the cooler and it's {kept} kept."
    - "I put back {released~} {species}, all right, I'm exaggerating, {released}."
    - "{kept} {species~} kept. My mate reckons they're {species}, and he'd know, so log that."
    - "Permit {permit_no~}, that one's expired, the new one's {permit_no}, {released} {species} released."
    - "Released {released~}, kept {kept~}, hang about, wrong page, released {released}, kept {kept}."
    - "They were {species~}, {species}, and I took {kept} home."
    - "{species}, {released~} returned, on {permit_no}. Where I said {released~}, it ought to be {released}."
