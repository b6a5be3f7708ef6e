# Model-written tools, spoken requests and self-corrections for training the reader.
- name: book_vet_checkup
  description: Book an animal in to see the vet.
  arguments:
    petName: {type: string, description: The animal's name, values: [Biscuit, Luna, Mr Whiskers, Pepper, Rolo, Ziggy, Captain, Mabel]}
    reason: {type: string, description: What it is for, values: [booster, nail trim, microchip, blood test, dental check, weigh in, skin scrape]}
    appt_date: {type: string, description: Day of the visit, values: date}
  requests:
    - "{petName} needs a {reason}, ideally {appt_date}."
    - "Could the vet fit in a {reason} {appt_date}?"
    - "{petName} is 12 now and ought to be seen."
    - "{appt_date} I'd like to bring {petName} in."
    - "Doctor Hale said to ring about a {reason} for {petName}."
  repairs:
    - "A {reason} for {petName~}, listen to me, that's the cat, for {petName}."
    - "Bring {petName} in {appt_date~}? Can't, I'm working. {appt_date}."
    - "{petName} is due a {reason~}, oh, the card says {reason}."
    - "{appt_date~} for a {reason}, for {petName}. Might we move that to {appt_date}?"
    - "It's {petName} this time, not {petName~}, for a {reason}."
    - "I'm ringing about a {reason~}, a {reason}, {appt_date}."
    - "Book {petName} for {appt_date~}. Actually don't fix a day, just whenever there's a gap."
- name: record_pet_dose
  description: Note the medicine given to an animal.
  arguments:
    drug: {type: string, description: Medicine given, values: [meloxicam, amoxicillin, wormer, gabapentin, prednisolone, cough syrup]}
    dose_ml: {type: number, description: Millilitres given, values: small_number}
    weightLb: {type: number, description: The animal's weight in pounds, values: ["14", "eighteen", "22", "thirty five", "47", "60", "82"]}
  requests:
    - "Gave {dose_ml} mils of {drug}, dog weighs {weightLb} pounds."
    - "At {weightLb} pounds she got {dose_ml} millilitres."
    - "The spaniel in kennel 6 has had his {drug}."
    - "Please chart {drug}, {dose_ml} mils."
    - "He's {weightLb} pounds and we've started {drug}."
  repairs:
    - "{dose_ml~} mils of {drug}. He spat some out, so record {dose_ml}."
    - "Weight {weightLb~}, that's with the carrier, {weightLb} pounds."
    - "She had {drug~}, wrong bottle, {drug}, {dose_ml} mils."
    - "Dose {dose_ml~}, weight {weightLb}, {drug}. The dose should read {dose_ml}."
    - "{weightLb~} pounds, no, {weightLb}, and {dose_ml~} mils, no, {dose_ml}."
    - "{dose_ml} mils. Or was it {dose_ml~}? No, the first."
    - "Chart {drug~} for him. I'm thinking of another patient, this one's on {drug}."
- name: refer_to_animal_specialist
  description: Send a pet's case to a referral vet.
  arguments:
    case_ref: {type: string, description: Case number, values: code}
    dept: {type: string, description: Specialty, values: [cardiology, orthopaedics, dermatology, neurology, oncology, exotic animals]}
    town: {type: string, description: Where the specialist is, values: city}
  requests:
    - "Refer case {case_ref} to {dept} in {town}."
    - "Is there someone in {town} who does {dept} for rabbits?"
    - "After 3 visits we're stumped, send {case_ref} on."
    - "{dept} should look at {case_ref}."
    - "The owner lives near {town}, so refer them there."
  repairs:
    - "Send {case_ref} to {dept~}. Looking at these scans, it's more one for {dept}."
    - "{dept} in {town~}, they've closed, haven't they, in {town}."
    - "Refer {case_ref~}, let me read that again, {case_ref}, to {town}."
    - "Try {town~} for {dept}, case {case_ref}. The owner would prefer {town}, so there."
    - "{dept=}, possibly {dept~}, but no, {dept} it is."
    - "Forget {town~}, go with {town}, for case {case_ref}."
    - "Pass {case_ref~} to {dept~}. Both wrong, sorry. It's {case_ref}, to {dept}."
- name: move_dental_appointment
  description: Move a dental visit to another day.
  arguments:
    patient: {type: string, description: Whose visit it is, values: person}
    oldDate: {type: string, description: Day it is booked for now, values: date}
    newDate: {type: string, description: Day it moves to, values: date}
  requests:
    - "Move the dentist for {patient} from {oldDate} to {newDate}."
    - "Could I come {newDate} instead of {oldDate}?"
    - "This is {patient}, I can't make my filling {oldDate}."
    - "I've waited 6 months already, but please switch me to {newDate}."
    - "{newDate} would be easier for {patient}."
  repairs:
    - "Move my checkup from {oldDate} to {newDate~}, argh, that clashes too, to {newDate}."
    - "I'm booked {oldDate~}, or so I thought, the text says {oldDate}, and I'd like {newDate}."
    - "It's under {patient~}, well, that's my maiden name, {patient}. Move it to {newDate}."
    - "Shift {oldDate~} to {newDate}. The one I'm giving up is {oldDate}, I should say."
    - "Sorry to be a pain, {patient} here, I need {newDate} rather than {oldDate}."
    - "Rebook {patient} for {newDate~}, uh, {newDate}."
    - "The new day could be {newDate~}, or {newDate~~}, let's settle on {newDate}."
- name: request_emergency_dentist
  description: Ask for an urgent call from a dentist.
  arguments:
    complaint: {type: string, description: What is wrong, values: [chipped tooth, lost filling, loose crown, swollen gum, broken denture, bad toothache]}
    painScore: {type: integer, description: Pain out of ten, values: ["3", "four", "five", "6", "seven", "8", "nine"]}
    cb_num: {type: string, description: Number to ring back, values: phone}
  requests:
    - "I've got a {complaint}, pain's about {painScore}, ring me on {cb_num}."
    - "Call {cb_num} as soon as a dentist is free."
    - "I've been up since 2 with a {complaint}."
    - "It's {painScore} out of ten and I think it's a {complaint}."
    - "You can reach me at {cb_num} about my {complaint}."
  repairs:
    - "The pain's {painScore~}, ow, no, put {painScore}."
    - "Ring {cb_num~} about my {complaint}. That phone's dead, come to think of it, try {cb_num}."
    - "It's a {complaint~}, let me look in the mirror, it's a {complaint}."
    - "{complaint}, pain level {painScore~}, number {cb_num}. If I'm honest the pain is {painScore}."
    - "My number's {cb_num~}, gosh, that's work, {cb_num}."
    - "I've a {complaint} and it can't wait, it's {painScore} now, yesterday it was {painScore~}."
    - "I have a {complaint~}, more of a {complaint}, and I'm on {cb_num}."
- name: set_dental_payment_plan
  description: Spread the cost of dental treatment.
  arguments:
    deposit: {type: number, description: Paid up front, values: amount}
    monthly_amt: {type: number, description: Paid each month, values: number}
    firstDue: {type: string, description: Day of the first instalment, values: date}
  requests:
    - "I'll put {deposit} down on the braces and pay {monthly_amt} a month."
    - "{monthly_amt} monthly, starting {firstDue}."
    - "For the 2 implants, is {deposit} up front enough?"
    - "Begin the instalments {firstDue}, after a deposit of {deposit}."
    - "I could manage {monthly_amt} each month."
  repairs:
    - "{deposit~} down and {monthly_amt} a month. I've just checked my balance, {deposit} down."
    - "I can do {monthly_amt~} monthly, being realistic, {monthly_amt}."
    - "First payment {firstDue~}, which is before payday, so {firstDue}."
    - "A deposit of {deposit~}, of {deposit}, then {monthly_amt} from {firstDue}."
    - "{monthly_amt~} a month from {firstDue}. Replace that figure with {monthly_amt}, please."
    - "{deposit~} up front, then {monthly_amt} monthly. Scrap the deposit altogether."
    - "Start {firstDue=}. Maybe {firstDue~}? Oh, I'm dithering, {firstDue}."
- name: reorder_contact_lenses
  description: Order more contact lenses.
  arguments:
    pwr_L: {type: string, description: Left eye power, values: [minus 1.25, minus two, minus 3.5, plus 1.75, minus 0.75, plus three]}
    pwr_R: {type: string, description: Right eye power, values: [minus 1.5, minus four, minus 2.25, plus 2.5, minus 5.75, plus one]}
    boxes: {type: integer, description: Boxes to order, values: small_number}
  requests:
    - "{boxes} boxes of lenses, left {pwr_L}, right {pwr_R}."
    - "My right eye is {pwr_R} and my left is {pwr_L}."
    - "I've only 4 days' worth left, send {boxes} boxes."
    - "More contacts, please, {pwr_L} for the left."
    - "I need {pwr_R} in the right eye, {boxes} packs."
  repairs:
    - "Left {pwr_L~}, right {pwr_R}. That's my old prescription for the left, it's {pwr_L}."
    - "Right eye {pwr_R~}, I can't read this without them, {pwr_R}."
    - "{boxes~} boxes, or if there's an offer on, yes, {boxes} boxes."
    - "{pwr_L~}, pardon me, {pwr_L} on the left, and {boxes} packs."
    - "{pwr_R~} right, {pwr_L} left, {boxes} boxes. One fix, the right is {pwr_R}."
    - "No change, {pwr_L} left, {pwr_R} right, and {boxes} boxes, never {boxes~} again."
    - "Send {boxes~} packs. Why did I say {boxes~}? {boxes}."
- name: order_spectacles
  description: Make up a pair of glasses.
  arguments:
    frameId: {type: string, description: Frame model code, values: code}
    lens_type: {type: string, description: Kind of lens, values: [varifocal, single vision, bifocal, reading, high index, photochromic]}
    tint: {type: string, description: Lens colour, values: [grey, brown, green, rose, amber, pale blue]}
  requests:
    - "Frame {frameId} with {lens_type} lenses, tinted {tint}."
    - "I'd like a {tint} tint on {lens_type} glasses."
    - "Anita showed me {frameId} on Saturday and I'll take it."
    - "Can {lens_type} lenses go in model {frameId}?"
    - "Make my new pair {tint}, please."
  repairs:
    - "I'll have frame {frameId~}. Those pinched, though, didn't they? {frameId}."
    - "{lens_type~} lenses, or what's it called, {lens_type}, in {frameId}."
    - "Tint them {tint~}, with {lens_type} lenses. I've changed my mind on the colour, {tint}."
    - "{frameId} with a {tint~} tint. Lose the tint, keep them clear."
    - "Instead of the {lens_type~} I asked for, could they be {lens_type}?"
    - "A {tint~}, a {tint} tint on model {frameId}."
    - "{tint} lenses. The assistant pushed {tint~}, but no thanks."
- name: change_nursery_pickup
  description: Say who will collect a child and when.
  arguments:
    child: {type: string, description: Who is being collected, values: first_name}
    collector: {type: string, description: Adult who is coming, values: person}
    pickupTime: {type: string, description: When they will come, values: time}
  requests:
    - "{collector} will fetch {child} at {pickupTime}."
    - "{child} is going home with {collector} today."
    - "My meeting runs till 4, so pickup will be {pickupTime}."
    - "At {pickupTime}, expect {collector} at the nursery door."
    - "Please tell Miss Amy that {child} leaves at {pickupTime}."
  repairs:
    - "{collector~} is getting {child}. Oh, a message just came, it'll be {collector}."
    - "Have {child} ready at {pickupTime~}, with traffic more like {pickupTime}."
    - "{collector} is coming for {child~}, for {child}, the other's at school."
    - "Pickup at {pickupTime~} by {collector}, and that time's out of date, it's {pickupTime}."
    - "It was meant to be {collector~}, now it's {collector} collecting {child}."
    - "{collector} at {pickupTime}. Sorry, toddler screaming. Yes, that's all."
    - "{collector~} at {pickupTime~}, hang about, that's tomorrow's plan. Today it's {collector} at {pickupTime}."
- name: enrol_at_nursery
  description: Ask for a childcare place.
  arguments:
    age_months: {type: integer, description: Child's age in months, values: ["nine", "11", "fourteen", "18", "twenty", "26", "30"]}
    daysPerWk: {type: integer, description: Days each week, values: [two, three, four, five, "2", "3", "4", "5"]}
    start_on: {type: string, description: First day, values: date}
  requests:
    - "She's {age_months} months and we need {daysPerWk} days a week from {start_on}."
    - "Have you a place starting {start_on}?"
    - "{daysPerWk} days weekly for a {age_months} month old."
    - "His sister Ivy was with you, and he's {age_months} months now."
    - "From {start_on} we'd want {daysPerWk} days."
  repairs:
    - "He's {age_months~} months, where does the time go, {age_months} months."
    - "{daysPerWk~} days a week from {start_on}. My hours have changed, mind, so {daysPerWk} days."
    - "Starting {start_on~}, except you're shut then, so {start_on}."
    - "She's {age_months~} months, we need {daysPerWk} days. I got her age wrong, she's {age_months}."
    - "We'd like {daysPerWk~}, we'd like {daysPerWk} days, beginning {start_on}."
    - "A place for a {age_months} month old from {start_on~}. Don't put a date yet."
    - "{start_on}, I think. Not {start_on~}, no. And {daysPerWk} days a week."
- name: make_memorial_donation
  description: Give to a charity appeal in someone's memory.
  arguments:
    amt: {type: number, description: Sum to give, values: amount}
    donor: {type: string, description: Who is giving, values: person}
    inMemoryOf: {type: string, description: Who is remembered, values: person}
  requests:
    - "{donor} would like to give {amt} in memory of {inMemoryOf}."
    - "In honour of the late {inMemoryOf}, please accept {amt} dollars."
    - "It's 10 years since we lost {inMemoryOf} and I want to donate."
    - "Put {amt} down from {donor}."
    - "A gift remembering {inMemoryOf}, from {donor}."
  repairs:
    - "I'll give {amt~} for {inMemoryOf}. It's a good cause, let's say {amt}."
    - "{amt} from {donor~}, or put it in my partner's name, {donor}."
    - "In memory of {inMemoryOf~}, forgive me, {inMemoryOf}, from {donor}."
    - "Donate {amt~}, heavens, not that, {amt}."
    - "From {donor~}, {amt}, remembering {inMemoryOf}. The giver ought to be {donor}."
    - "{amt} dollars from {donor~}. Leave my name off, on balance."
    - "{amt=} for {inMemoryOf}. I did wonder about {amt~}, but {amt} feels right."
- name: sign_up_volunteer_shift
  description: Take a shift at a charity.
  arguments:
    role: {type: string, description: Job to do, values: [sorting, front desk, soup kitchen, helpline, van driving, street collection]}
    from_t: {type: string, description: Shift start, values: time}
    to_t: {type: string, description: Shift end, values: time}
  requests:
    - "Put me on {role} from {from_t} to {to_t}."
    - "I can help until {to_t}, starting {from_t}."
    - "Gwen said you're 2 short on {role}."
    - "I'm free from {from_t} for {role}."
    - "Happy to volunteer as long as I'm done by {to_t}."
  repairs:
    - "I'll do {role~}. My knees won't thank me. {role} might be wiser."
    - "From {from_t~} till {to_t}. I won't get there that soon, from {from_t}."
    - "{role}, {from_t} to {to_t~}, to {to_t} even."
    - "Sign me up for {role~} at {from_t}, oh, is that full? Then {role}."
    - "I can stay till {to_t~}, I'm forgetting the school run, till {to_t}."
    - "No problem, {role} from {from_t}, I know I usually do {role~}."
    - "Start me at {from_t~}, back up, start me at {from_t} and finish at {to_t}."
- name: book_museum_group
  description: Book a group into a museum exhibition.
  arguments:
    exhibit: {type: string, description: Which exhibition, values: [Ancient Egypt, dinosaurs, Viking gold, modern sculpture, deep sea, space race, Dutch masters]}
    nAdults: {type: integer, description: Adults in the group, values: small_number}
    nKids: {type: integer, description: Children in the group, values: ["six", "9", "fifteen", "18", "twenty two", "28", "31"]}
  requests:
    - "{nAdults} adults and {nKids} children for {exhibit}."
    - "Year 4 is studying {exhibit}, and there are {nKids} pupils."
    - "We're bringing {nKids} kids with {nAdults} helpers."
    - "Do you take groups round {exhibit}?"
    - "For {exhibit}, it's just {nAdults} grown ups."
  repairs:
    - "{nKids~} children and {nAdults} adults. Some are off sick, so {nKids} children."
    - "{nAdults~} teachers, counting again, {nAdults}, for {exhibit}."
    - "We'd like {exhibit~}. The class has outvoted me, {exhibit}."
    - "{exhibit} for {nKids~} kids, {nKids} kids, and {nAdults} adults."
    - "Adults {nAdults~}, children {nKids~}. That's last term's list. Adults {nAdults}, children {nKids}."
    - "{nAdults} adults and {nKids~} children. The children aren't coming after all."
    - "Book {exhibit~} for {nKids} pupils, but wait, that's ended, hasn't it, book {exhibit}."
- name: loan_museum_object
  description: Lend an object from the collection.
  arguments:
    accession_no: {type: string, description: Catalogue number, values: digits}
    destCountry: {type: string, description: Where it is going, values: country}
    insuredValue: {type: number, description: Sum to insure it for, values: amount}
  requests:
    - "Lend object {accession_no} to {destCountry}, insured for {insuredValue}."
    - "A gallery in {destCountry} has asked for {accession_no}."
    - "It dates from 1840, so cover the loan for {insuredValue}."
    - "With {insuredValue} of cover, it can go to {destCountry}."
    - "Start the loan papers on {accession_no}."
  repairs:
    - "Object {accession_no~}, that's the case number, the object is {accession_no}."
    - "It's off to {destCountry~}, no, that's next year's tour, {destCountry}."
    - "Insure {accession_no} for {insuredValue~}. It's been revalued, I now see, at {insuredValue}."
    - "To {destCountry~}, cover {insuredValue}. Apologies, the destination is {destCountry}."
    - "Cover of {insuredValue~}, delete that, {insuredValue}, going to {destCountry}."
    - "{accession_no} goes to {destCountry}. Wait, wasn't it {destCountry~}? No, I had it right."
    - "Loan {accession_no~}. I've muddled my labels. Loan {accession_no}, valued at {insuredValue}."
- name: reserve_cinema_seats
  description: Hold seats at a film screening.
  arguments:
    film: {type: string, description: Film title, values: [Casablanca, Dune, Spirited Away, The Third Man, Paddington, Jaws, Toy Story]}
    showtime: {type: string, description: When it starts, values: time}
    seats: {type: integer, description: Number of seats, values: small_number}
  requests:
    - "{seats} seats for {film} at {showtime}."
    - "Is there room at the {showtime} showing of {film}?"
    - "Leo's seen {film} 3 times and wants to go again."
    - "There's {seats} of us for the {showtime}."
    - "I fancy {film}, hold {seats} for me."
  repairs:
    - "{seats} for {film~}. Oh, you've seen it? {film}, then."
    - "{film} at {showtime~}, we'd never make that, the {showtime}."
    - "{seats~} seats, someone's just texted, {seats} seats for {film}."
    - "The {showtime~} of {film}, {seats} seats. Could we go for the {showtime} instead?"
    - "{film~}, {film~~}, I keep getting the title wrong, {film}, at {showtime}."
    - "{film=} please. Ooh, {film~} is on. No, be strong, {film}."
    - "Hold {seats~}, nah, {seats}, for {film~}, nah, {film}."
- name: hire_private_screen
  description: Hire a whole cinema screen for an event.
  arguments:
    org: {type: string, description: Who is hiring it, values: company}
    headcount: {type: integer, description: People attending, values: number}
    evtDate: {type: string, description: Day of the event, values: date}
  requests:
    - "{org} wants a private screening {evtDate} for {headcount}."
    - "Could {headcount} people have a screen to themselves?"
    - "We had screen 2 last time, and we'd like to come back {evtDate}."
    - "Bill the screening to {org}, we expect {headcount}."
    - "{evtDate}, a staff film night for {org}."
  repairs:
    - "A screen for {headcount~}, that's how many were invited, {headcount} are coming."
    - "Invoice {org~}, technically it's the parent company, {org}, for {evtDate}."
    - "{evtDate~} for {headcount} guests. My boss is mouthing {evtDate}, so that."
    - "We're {org} and we'd like {evtDate~}, or preferably {evtDate}."
    - "About {headcount~} people {evtDate}. Disregard that number, it's {headcount}."
    - "{headcount} guests, and actually that's firm, whatever the form says about {headcount~}."
    - "Pencil in {evtDate~}. Rub that out and put {evtDate}, under {org}."
- name: book_camping_pitch
  description: Reserve a pitch at a campsite.
  arguments:
    pitchType: {type: string, description: Kind of pitch, values: [grass, hardstanding, electric, riverside, woodland, fully serviced]}
    arrive: {type: string, description: Day of arrival, values: date}
    depart: {type: string, description: Day of leaving, values: date}
  requests:
    - "One {pitchType} pitch from {arrive} to {depart}."
    - "We'd leave {depart}, having come {arrive}."
    - "It's a 6 man tent, so {pitchType} if you have it."
    - "Any {pitchType} spots free {arrive}?"
    - "We'd like to camp until {depart}."
  repairs:
    - "Arriving {arrive~}, leaving {depart}. The forecast's awful, let's arrive {arrive}."
    - "Camping {arrive} through {depart~}, that's when work starts, through {depart}."
    - "We'd like {pitchType~}, ah, but the midges, give us {pitchType}."
    - "In {arrive~}, in {arrive}, out {depart}, on the {pitchType} field."
    - "{pitchType~} from {arrive} until {depart}. Is it too late to switch to {pitchType}?"
    - "Leaving {depart}. I'd love to say {depart~}, but no."
    - "From {arrive~} to {depart~}. I had the wrong page open. From {arrive} to {depart}."
- name: send_campsite_supplies
  description: Bring supplies from the camp shop to a pitch.
  arguments:
    item: {type: string, description: What to bring, values: [firewood, charcoal, ice, kindling, tent pegs, marshmallows, firelighters]}
    packs: {type: integer, description: How many packs, values: small_number}
    pitch_no: {type: integer, description: Pitch number, values: number}
  requests:
    - "{packs} packs of {item} to pitch {pitch_no}."
    - "We're on {pitch_no} and could do with {item}."
    - "It's dropping to 5 degrees tonight, bring {packs} bags of {item}."
    - "Pitch {pitch_no} here, {packs} more of the same, please."
    - "Could somebody run some {item} over?"
  repairs:
    - "{item} to pitch {pitch_no~}, we moved this morning, pitch {pitch_no}."
    - "{packs~} bags of {item}. How much? In that case {packs}."
    - "Bring {item~}, oh, we've found ours, bring {item}, to {pitch_no}."
    - "Pitch {pitch_no~}, {packs} packs of {item}. The post here says {pitch_no}, my bad."
    - "We need {packs~} packs, I stand corrected, {packs}, on pitch {pitch_no}."
    - "{item} for {pitch_no}. No, {pitch_no~} is next door, don't take it there."
    - "Could we get {item~}, not that, the other thing, {item}, {packs} packs?"
