# Model-written tools, spoken requests and self-corrections for training the reader.
- name: hire_scaffolding
  description: Put scaffolding up at a building site.
  arguments:
    site_addr: {type: string, description: Where the work is, values: address}
    erectOn: {type: string, description: Day it goes up, values: date}
    strikeOn: {type: string, description: Day it comes down, values: date}
  requests:
    - "We need scaffolding at {site_addr} from {erectOn} to {strikeOn}."
    - "Take it down {strikeOn}, and have it up {erectOn}, please."
    - "There's 3 chimneys to repoint at {site_addr}, so I'll want a scaffold."
    - "Could your lads put a tower up {erectOn} at {site_addr}?"
    - "Keith reckons we'll need the scaffold until {strikeOn}."
  repairs:
    - "Scaffold up {erectOn}, down {strikeOn~}. The roof won't be finished by then, though, so down {strikeOn}."
    - "It's for {site_addr~}, what am I saying, that's my own house, {site_addr}."
    - "Put it up {erectOn~} and leave it till {strikeOn}. Can you shift the start to {erectOn}?"
    - "From {erectOn~}, {erectOn}, until {strikeOn}, at {site_addr}."
    - "Scaffolding at {site_addr} starting {erectOn}, not {erectOn~} as the old quote says."
    - "Up {erectOn~}, make it {erectOn}, and down {strikeOn~}, or rather {strikeOn}."
    - "Scaffold {site_addr} until {strikeOn~}. On reflection, leave the end date open."
- name: order_ready_mix
  description: Order a load of concrete.
  arguments:
    vol_m3: {type: number, description: Cubic metres, values: small_number}
    mixGrade: {type: string, description: Kind of concrete, values: [C20, C35, floor screed, foundation mix, fibre reinforced, rapid set, Gen 1]}
    pour_time: {type: string, description: When the truck should arrive, values: time}
  requests:
    - "Send {vol_m3} cubic metres of {mixGrade} for {pour_time}."
    - "We pour at {pour_time} and it's {mixGrade} we're after."
    - "The trench is 40 feet long, so about {vol_m3} cubes."
    - "Any chance of {mixGrade}, {vol_m3} metres of it?"
    - "Have the mixer here by {pour_time} with {vol_m3} cubes on board."
  repairs:
    - "{vol_m3~} cubes of {mixGrade}. I never counted the porch, did I? {vol_m3} cubes."
    - "I want {mixGrade~} at {pour_time}, except the engineer specified {mixGrade}, so send that."
    - "Truck for {pour_time~}, nope, {pour_time}, with {vol_m3} metres."
    - "Give us {vol_m3~}, {vol_m3~~}, oh go on, {vol_m3} cubic metres."
    - "{vol_m3} metres of {mixGrade~} for {pour_time}. Did I say {mixGrade~}? I meant {mixGrade}."
    - "Pour's at {pour_time}. Would {pour_time~} be better? Nah, leave it."
    - "Bring the {mixGrade} at {pour_time~}, the crew's just told me {pour_time}."
- name: assign_site_crew
  description: Put a foreman and an apprentice on a job.
  arguments:
    foreman: {type: string, description: Who is in charge, values: first_name}
    apprentice: {type: string, description: Who is learning, values: first_name}
    job_no: {type: string, description: Job reference, values: code}
  requests:
    - "Put {foreman} in charge of {job_no} with {apprentice} helping."
    - "{apprentice} will be learning under {foreman}."
    - "Job {job_no} needs a foreman by Monday, give it to {foreman}."
    - "For {job_no}, the apprentice is {apprentice}."
    - "Since Barry retired, {foreman} runs the site and {apprentice} is the trainee."
  repairs:
    - "{foreman~} can run {job_no}. Ah, he's off with his back. Give it to {foreman}."
    - "Send {apprentice~} to learn under {foreman}, well, {apprentice} really."
    - "{foreman} is leading job {job_no~}, misread that, {job_no}."
    - "Foreman {foreman~}, apprentice {apprentice}. Swap {foreman~} for {foreman}, would you?"
    - "The trainee on {job_no} is {apprentice~}, I always mix those two up, {apprentice}."
    - "Sorry, bad line, I said {foreman} in charge and {apprentice} assisting."
    - "Have {foreman=} lead, or maybe {foreman~}, hmm, {foreman} knows the site, go with that."
- name: print_flyers
  description: Print a run of leaflets.
  arguments:
    copies: {type: integer, description: How many to print, values: number}
    stock: {type: string, description: Paper to use, values: [gloss, matte, recycled card, silk, kraft paper, uncoated, heavy cream]}
    sz: {type: string, description: Sheet size, values: [A4, A5, A6, letter, half letter, postcard size, tabloid]}
  requests:
    - "Run off {copies} flyers, {sz}, on {stock}."
    - "I'd like {stock} for the leaflets, and {copies} should do."
    - "It's our 25th anniversary and we want {sz} handouts."
    - "Can you do {sz} on {stock}?"
    - "{copies} copies of the flyer Nina sent over, please."
  repairs:
    - "Print {copies~} on {stock}. That's never going to cover it, is it? Do {copies}."
    - "{copies} flyers in {sz~}, scratch that, {sz}."
    - "On {stock~}, um, on {stock}, {copies} of them."
    - "{sz~} leaflets on {stock}, {copies} copies. The size is wrong there, it should be {sz}."
    - "I was leaning towards {stock~}, but {stock} looks smarter, in {sz}."
    - "{copies~} in {sz~}. Let me start again. {copies} flyers, {sz}."
    - "Do {copies} on {stock~}. You know what, never mind the paper, use whatever's loaded."
- name: print_banner
  description: Make a vinyl banner to size.
  arguments:
    widthIn: {type: integer, description: Width in inches, values: number}
    heightIn: {type: integer, description: Height in inches, values: number}
    proof_to: {type: string, description: Email address for the proof, values: email}
  requests:
    - "A banner {widthIn} inches wide and {heightIn} high."
    - "Make it {heightIn} tall, {widthIn} across, and send the proof to {proof_to}."
    - "It's for stall 16, and the width has to be {widthIn}."
    - "Email {proof_to} a mock-up of the banner."
    - "Would a drop of {heightIn} inches be possible on vinyl?"
  repairs:
    - "{widthIn~} wide, {heightIn} high. Hang on, I've remeasured, {widthIn} wide."
    - "Width {widthIn}, height {heightIn~}, that's centimetres, in inches it's {heightIn}."
    - "Banner proof to {proof_to~}, although nobody checks that one, use {proof_to}."
    - "It needs to be {heightIn~} inches, {heightIn} inches tall and {widthIn} across."
    - "{widthIn} across, no more, the {widthIn~} one didn't fit."
    - "Make it {heightIn~} high and {widthIn} wide, and change that first number to {heightIn}."
    - "Not {widthIn~}, {widthIn} wide, with a proof to {proof_to}."
- name: alter_garment
  description: Book a clothing alteration.
  arguments:
    garment: {type: string, description: What is being altered, values: [trousers, blazer, winter coat, linen dress, jeans, waistcoat, pleated skirt]}
    work: {type: string, description: The alteration, values: [taken in, let out, hemmed, relined, shortened, patched, tapered]}
    readyBy: {type: string, description: When it is needed, values: date}
  requests:
    - "I need my {garment} {work} by {readyBy}."
    - "By {readyBy}, could you have the {garment} done?"
    - "I've lost 10 pounds and want the {garment} {work}."
    - "Can you get this {work} for {readyBy}?"
    - "My brother Sam is dropping off the {garment} for altering."
  repairs:
    - "I want the {garment} {work~}, that's not the word, {work}."
    - "Can I have my {garment~}, my {garment} {work} for {readyBy}?"
    - "The {garment}, ready {readyBy~}. Ooh, I'm away then. {readyBy}?"
    - "Get the {garment~} {work} by {readyBy}. I've picked up the wrong bag, it's the {garment}."
    - "{readyBy~} is no good after all, I need it {work} by {readyBy}."
    - "Actually I'd like the {garment} {work}, the {garment~} can stay as is."
    - "Have it {work~}, or {work~~}, well, the tailor suggested {work}, so that."
- name: save_suit_measurements
  description: Record a customer's measurements.
  arguments:
    client: {type: string, description: Who was measured, values: person}
    chest: {type: integer, description: Chest in inches, values: ["38", "forty", "42", "forty four", "46", "48", "41"]}
    waist: {type: integer, description: Waist in inches, values: ["28", "thirty", "32", "thirty four", "36", "33", "37"]}
  requests:
    - "{client} is a {chest} chest and a {waist} waist."
    - "Waist {waist}, chest {chest}, for {client}."
    - "Note down {chest} round the chest for the 3 piece suit."
    - "Update the card for {client}, the waist is now {waist}."
    - "I've just measured {client}, open a record."
  repairs:
    - "Chest {chest~}, waist {waist}. He was breathing in. Chest {chest}."
    - "{client}, waist {waist~}, tape slipped, {waist}."
    - "Put {chest} chest under {client~}, whoops, wrong card, {client}."
    - "Chest is {chest~}, er, {chest}, and the waist {waist~}, er, {waist}."
    - "A {waist~} waist and {chest} chest, and when I say {waist~} I mean {waist}."
    - "Waist {waist} for {client}. Wait, let me check. Yes, that's right."
    - "{client} measures {chest~} in the chest, or did last year, it's {chest} now."
- name: order_birthday_cake
  description: Order a decorated cake.
  arguments:
    flavour: {type: string, description: Kind of sponge, values: [chocolate, lemon drizzle, red velvet, carrot, vanilla, coffee and walnut, coconut]}
    servings: {type: integer, description: People it feeds, values: ["8", "ten", "twelve", "16", "twenty", "24", "30"]}
    icedName: {type: string, description: Name piped on top, values: first_name}
    pickup_dt: {type: string, description: Collection day, values: date}
  requests:
    - "A {flavour} cake for {servings} with {icedName} on top, collecting {pickup_dt}."
    - "{icedName} is turning 7 and loves {flavour}."
    - "Could I pick up a cake {pickup_dt} that feeds {servings}?"
    - "Pipe {icedName} on it, and I'll be in {pickup_dt}."
    - "We're {servings} people and everyone likes {flavour}."
  repairs:
    - "A {flavour~} cake for {icedName}. Oh, she's gone off that, hasn't she? {flavour}."
    - "Enough for {servings~}, plus I forgot the cousins, call it {servings}, in {flavour}."
    - "Write {icedName~} on it, goodness, that's my other child, {icedName}."
    - "Collecting {pickup_dt~}, {flavour}, serves {servings}. Correction on the day, {pickup_dt}."
    - "{flavour=}, or is {flavour~} nicer, no, {flavour}, for {pickup_dt}."
    - "A {flavour} cake with {icedName~} on top. Come to think of it, no writing."
    - "Cake for {servings~}, for {servings}, to collect {pickup_dt~}, I beg your pardon, {pickup_dt}."
- name: set_bread_standing_order
  description: Set a cafe's daily bread delivery.
  arguments:
    acct: {type: string, description: Business being supplied, values: company}
    n_loaves: {type: integer, description: Loaves each day, values: small_number}
    n_rolls: {type: integer, description: Rolls each day, values: number}
  requests:
    - "{acct} would like {n_loaves} loaves and {n_rolls} rolls daily."
    - "Every morning, {n_rolls} rolls and {n_loaves} loaves, please."
    - "We ran out by 11 yesterday, so put us on {n_rolls} rolls."
    - "It's Jo from {acct}, about our regular bread."
    - "Can the standing order for {acct} be {n_loaves} loaves?"
  repairs:
    - "{n_loaves~} loaves and {n_rolls} rolls. Chef's shaking his head. {n_loaves} loaves."
    - "Daily rolls, {n_rolls~}, tell a lie, {n_rolls}."
    - "This is {acct~}, old habit, we're {acct} now, and we want {n_loaves} loaves."
    - "{n_rolls~} rolls, {n_loaves} loaves, only let's have {n_rolls} on the rolls."
    - "{n_loaves} loaves a day instead of {n_loaves~}, for {acct}."
    - "Send {n_loaves} loaves and {n_rolls~} rolls. Drop the rolls, we'll bake our own."
    - "For {acct}, {n_loaves~}... {n_loaves} loaves each morning."
- name: book_portrait_shoot
  description: Book a photographer.
  arguments:
    shootType: {type: string, description: Kind of session, values: [headshot, newborn, family, maternity, pet portrait, fashion, black and white]}
    day: {type: string, description: Day of the shoot, values: date}
    start: {type: string, description: Starting time, values: time}
  requests:
    - "I'd love a {shootType} session {day} at {start}."
    - "Is the photographer free at {start} {day}?"
    - "Priya recommended you for a {shootType} shoot."
    - "{day} suits us for the {shootType} pictures."
    - "There'll be 5 of us, and we can start at {start}."
  repairs:
    - "A {shootType} shoot at {start~}. The light's poor then, so how about {start}?"
    - "Book {day~} at {start}, I'm looking at the wrong month, {day}."
    - "We want the {shootType~} package, or no, the {shootType} one, {day}."
    - "{day~} at {start~}. Ignore all that. {day} at {start}."
    - "Photos {day} at {start~}, and by {start~} I of course mean {start}."
    - "{day}, please. My wife says {day~}, but no, keep what I said."
    - "I had {shootType~} in mind, though I've come round to {shootType}, starting {start}."
- name: order_photo_prints
  description: Order prints of a picture from a gallery.
  arguments:
    img_id: {type: string, description: Picture reference, values: code}
    qty: {type: integer, description: Number of prints, values: small_number}
    frame: {type: string, description: Frame finish, values: [oak, black metal, walnut, silver, white wood, brass, bamboo]}
  requests:
    - "{qty} prints of {img_id}, framed in {frame}."
    - "I'd like picture {img_id} with the {frame} frame."
    - "Both grandmas want some, so print {qty}."
    - "In {frame}, please, {qty} of them."
    - "On page 2 of the gallery there's {img_id}, can I have that printed?"
  repairs:
    - "Print {img_id~}, ugh, my eyes are shut in that one, {img_id}."
    - "{qty~} of {img_id} in {frame}. Could I amend that to {qty}?"
    - "Frame it in {frame~}. That'd clash with the wall. Try {frame}."
    - "I'll take {qty~}, I'll take {qty} copies of {img_id}."
    - "{img_id~} in {frame}, {qty} prints, and I gave you the wrong reference, it's {img_id}."
    - "{qty} prints with {frame~} frames. Second thoughts, unframed."
    - "{frame~} frames, {frame} rather, on {qty} prints."
- name: deliver_garden_bulk
  description: Deliver bags of garden material.
  arguments:
    material: {type: string, description: What to bring, values: [compost, bark chips, topsoil, pea gravel, sharp sand, manure, leaf mulch]}
    bags: {type: integer, description: Number of bags, values: small_number}
    dropAt: {type: string, description: Delivery address, values: address}
  requests:
    - "Bring {bags} bags of {material} to {dropAt}."
    - "I'm at {dropAt} and I'm out of {material}."
    - "I've 4 raised beds to fill, so {bags} bags, I think."
    - "Do you deliver {material}? I'd want {bags} sacks."
    - "{dropAt}, {bags} bags, round the side gate."
  repairs:
    - "{bags} bags of {material~}, not {material~}, {material}."
    - "Drop the {material} at {dropAt~}. There'll be nobody in. Take it to {dropAt}."
    - "I need {bags~} bags, let me work it out properly, {bags} bags of {material}."
    - "{material~} to {dropAt}, {bags} bags. Oh, I've still got some of that. Send {material} instead."
    - "No, no, {material} is right, {bags} bags, it was my neighbour who had {material~}."
    - "Say {bags=} bags. Or {bags~}. No, I was right, {bags}."
    - "Some {material~}, some {material} for {dropAt~}, sorry, {dropAt}."
- name: reserve_saplings
  description: Set young trees aside at the garden centre.
  arguments:
    species: {type: string, description: Kind of tree, values: [silver birch, crab apple, Japanese maple, rowan, magnolia, olive, weeping willow]}
    max_price: {type: number, description: Most to pay in total, values: amount}
    holdUntil: {type: string, description: Last day of the hold, values: date}
  requests:
    - "Keep the {species} for me until {holdUntil}."
    - "I can spend up to {max_price} on {species} saplings."
    - "Till {holdUntil}, could you hold any trees under {max_price} dollars?"
    - "I saw your {species} on Sunday and I'd like it put by."
    - "Reserve {species}, {max_price} tops, and I'll come by {holdUntil}."
  repairs:
    - "Put the {species~} aside. Oh, that hates clay, doesn't it? The {species}, then."
    - "Up to {max_price~} for {species}, who am I kidding, {max_price}."
    - "Hold it till {holdUntil~}, or better still {holdUntil}."
    - "{species}, budget {max_price~}, until {holdUntil}. About the budget, put {max_price}."
    - "It's the {species~} I want, no it isn't, it's the {species}, till {holdUntil}."
    - "Reserve {species} under {max_price~}. Don't worry about the price, in fact."
    - "I said {holdUntil~} earlier, but I can't fetch the {species} before {holdUntil}."
- name: grant_mailbox_access
  description: Let one colleague open another's mailbox.
  arguments:
    owner: {type: string, description: Whose mailbox it is, values: person}
    delegate: {type: string, description: Who gets access, values: person}
    perm: {type: string, description: Permission level, values: [read only, send as, full control, reviewer, editor, calendar only]}
  requests:
    - "Give {delegate} {perm} access to the mailbox of {owner}."
    - "{owner} is off for 6 weeks and {delegate} needs to see the inbox."
    - "Grant {perm} rights to {delegate}."
    - "Share the mail belonging to {owner}, {perm}."
    - "Martin signed off on {delegate} covering email for {owner}."
  repairs:
    - "Let {delegate~} into the inbox of {owner}. My mistake, {delegate} is the one covering."
    - "{delegate} gets {perm~}, strike that, {perm}."
    - "Open the mailbox of {owner~}, of {owner}, to {delegate}."
    - "Give {delegate} {perm~} rights. Policy won't allow it, so it'll have to be {perm}."
    - "The ticket says {delegate~}, which is a typo, {delegate} needs {perm} access."
    - "Access goes to {delegate}, definitely not {delegate~}, and the owner is {owner}."
    - "Mailbox {owner~}, delegate {delegate}, {perm}. I got the owner wrong: {owner}."
- name: schedule_patch_window
  description: Plan downtime for updating a machine.
  arguments:
    hostId: {type: string, description: Machine to update, values: code}
    t_start: {type: string, description: When downtime begins, values: time}
    t_end: {type: string, description: When downtime ends, values: time}
  requests:
    - "Patch {hostId} between {t_start} and {t_end}."
    - "It must be back by {t_end}, so take {hostId} down at {t_start}."
    - "There are 14 updates pending on {hostId}."
    - "Open a maintenance window at {t_start}."
    - "Finish patching {hostId} no later than {t_end}."
  repairs:
    - "Take {hostId} down at {t_start~}. Backups run then. {t_start}."
    - "From {t_start} to {t_end~}, check that, to {t_end}."
    - "Patch {hostId~}, whoa, that's production, {hostId}, at {t_start}."
    - "Window {t_start~} until {t_end}, but have it begin at {t_start} instead."
    - "Start {t_start}, and no, don't wait for {t_start~}, just finish by {t_end}."
    - "Update {hostId~}, I mean {hostId}, ending {t_end~}, I mean {t_end}."
    - "End it at {t_end~}, or {t_end~~}, okay, final answer, {t_end}."
- name: set_disk_quota
  description: Change how much disk space a user gets.
  arguments:
    usr: {type: string, description: Account holder, values: first_name}
    limitGb: {type: integer, description: Hard limit in gigabytes, values: number}
    warn_pct: {type: integer, description: Percent full that triggers a warning, values: ["70", "seventy five", "80", "eighty five", "90", "95"]}
  requests:
    - "Give {usr} {limitGb} gigs and warn at {warn_pct} percent."
    - "At {warn_pct} percent full, {usr} should get a warning."
    - "{usr} on floor 3 is out of disk again."
    - "Set the quota to {limitGb} gigabytes."
    - "A {limitGb} gig cap for {usr}, if you would."
  repairs:
    - "Cap {usr} at {limitGb~} gigs, belay that, {limitGb}."
    - "{limitGb} gigs for {usr~}, for {usr}, I misspoke."
    - "Warn at {warn_pct~} percent, limit {limitGb}. Thinking about it, {warn_pct} percent is more sensible."
    - "{usr} asked for {limitGb~}, so set that, or wait, we only approved {limitGb}."
    - "Quota {limitGb}, alert at {warn_pct~}. Skip the alert."
    - "Set {usr~} to, let me rephrase, set {usr} to {limitGb} gigabytes."
    - "{limitGb} gigs for {usr}. Is {limitGb~} the standard? Doesn't matter, go ahead."
- name: book_recording_session
  description: Book time in a recording studio.
  arguments:
    space: {type: string, description: Which room, values: [live room, vocal booth, Studio B, drum room, podcast suite, mixing room]}
    hrs: {type: integer, description: Length in hours, values: small_number}
    engineer: {type: string, description: Who runs the desk, values: first_name}
    sessionDate: {type: string, description: Day of the session, values: date}
  requests:
    - "We'd like the {space} for {hrs} hours {sessionDate}, with {engineer}."
    - "Is {engineer} around {sessionDate} to record us?"
    - "We've got 9 songs, so {hrs} hours in the {space}."
    - "{sessionDate}, {space}, if it's free."
    - "Get me {hrs} hours with {engineer} on the desk."
  repairs:
    - "The {space} {sessionDate~}. Our drummer can't do that. What about {sessionDate}?"
    - "{hrs~} hours with {engineer}, realistically {hrs}."
    - "Get {engineer~} on the desk, or you know who'd be better, {engineer}."
    - "Book the {space~} for {hrs} hours {sessionDate}. Not that room, sorry, the {space}."
    - "{engineer=} for {hrs} hours. Unless {engineer~}... no, we'll stay with {engineer}."
    - "{hrs~} hours, {hrs} hours, in the {space~}, the {space}."
    - "The {space} {sessionDate} with {engineer~}. Cancel the engineer, we're bringing ours."
- name: export_master
  description: Bounce a finished track and send it out.
  arguments:
    track: {type: string, description: Song title, values: [Paper Moons, Low Tide, Northern Line, Glass House, Slow Burn, After the Rain, Honey]}
    fmt: {type: string, description: Audio format, values: [WAV, FLAC, MP3, AIFF, Ogg, Apple Lossless]}
    bpm: {type: integer, description: Tempo to tag it with, values: ["84", "ninety", "96", "110", "120", "128", "140"]}
  requests:
    - "Bounce {track} as {fmt}, tagged {bpm} BPM."
    - "The label wants {fmt} for {track} by Friday."
    - "Tempo's {bpm}, export it in {fmt}."
    - "Take 4 was the keeper, so master {track}."
    - "Could you render {track} at {bpm} beats a minute?"
  repairs:
    - "Export {track~}, that's the working title, it's called {track}, as {fmt}."
    - "{track} in {fmt~}. They won't accept that. {fmt}."
    - "Tag it {bpm~}, hold on, the click says {bpm}."
    - "Bounce {track~} to {fmt} at {bpm}. Oops, did that one yesterday, do {track}."
    - "{fmt~}, I take that back, {fmt}, for {track}."
    - "It's actually {bpm} BPM, though it feels like {bpm~}, and I need {fmt}."
    - "Render {track} at {bpm~} as {fmt~}. Two changes: {fmt}, and {bpm}."
