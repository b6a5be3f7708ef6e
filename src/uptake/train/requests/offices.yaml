# Model-written tools, spoken requests and self-corrections for training the reader.
- name: log_overtime
  description: Add overtime to an employee's next payslip.
  arguments:
    employee: {type: string, description: Who worked it, values: person}
    hrs: {type: integer, description: Extra hours worked, values: small_number}
    workDate: {type: string, description: Day it was worked, values: date}
  requests:
    - "Put {hrs} hours of overtime on for {employee}, for {workDate}."
    - "{employee} stayed late {workDate} covering for Priya, {hrs} hours in all."
    - "For {workDate} we owe {hrs} extra hours to {employee}."
    - "On top of the usual 40, {employee} did {hrs} hours."
    - "I have some overtime to enter for {employee}."
  repairs:
    - "Give {employee} {hrs~} hours for {workDate}. Hang on, I forgot to take off lunch, so {hrs}."
    - "{employee~} did {hrs} extra hours. I'm on the wrong row, that's {employee}."
    - "Overtime for {employee}, {workDate~}, uh, {workDate}, {hrs} hours."
    - "The timesheet says {hrs~} but the clock shows {hrs}, so go by the clock for {employee}."
    - "It's {hrs} hours for {employee}. Sorry it's late, I was waiting on {employee~} to sign it."
    - "Log {hrs~} hours for {employee~}, no, {employee}, and bump that to {hrs}."
    - "{employee}, {hrs} hours, on {workDate~}. Leave the day blank actually, I need to check."
- name: change_salary
  description: Record a new monthly salary.
  arguments:
    emp_no: {type: string, description: Payroll number, values: digits}
    old_pay: {type: number, description: Current monthly pay, values: amount}
    new_pay: {type: number, description: Monthly pay from now on, values: amount}
    effective: {type: string, description: When it takes effect, values: date}
  requests:
    - "Employee {emp_no} goes from {old_pay} to {new_pay} as of {effective}."
    - "Starting {effective}, pay {emp_no} {new_pay} a month instead of the current {old_pay}."
    - "After 3 years here, staff number {emp_no} is moving to {new_pay}."
    - "We agreed {new_pay}, effective {effective}."
    - "Payroll number {emp_no} is on {old_pay} and that needs changing."
  repairs:
    - "Move {emp_no} from {old_pay} to {new_pay~}, oh, that was the first offer, we settled on {new_pay}."
    - "Staff number {emp_no~}, I can't read my own writing, {emp_no}, gets {new_pay} from {effective}."
    - "She's currently on {old_pay~}, tell a lie, {old_pay}, and it's changing to {new_pay}."
    - "Pay {emp_no} {new_pay} from {effective~}. We've missed that cutoff, haven't we? From {effective}, then."
    - "New salary {new_pay=} for {emp_no}. Or was it {new_pay~}? No, I had it right, {new_pay}."
    - "As of {effective}, employee {emp_no} earns {new_pay~}. Correction, {new_pay}."
    - "I told you {effective~} earlier, but the change for {emp_no} really starts {effective}."
- name: record_billable_time
  description: Bill a lawyer's time to a matter.
  arguments:
    matterRef: {type: string, description: Matter reference, values: code}
    mins: {type: integer, description: Minutes spent, values: number}
    activity: {type: string, description: Kind of work, values: ["drafting", "legal research", "client call", "document review", "court attendance", "negotiation", "witness preparation"]}
  requests:
    - "Bill {mins} minutes of {activity} to matter {matterRef}."
    - "On {matterRef}, {activity}, {mins} minutes."
    - "I got out of court at 4 and spent {mins} minutes on {activity}."
    - "Kindly record some {activity} against file {matterRef}."
    - "File {matterRef} took up {mins} minutes of my morning."
  repairs:
    - "Put {mins} minutes on {matterRef} as {activity~}, well, strictly speaking it was {activity}."
    - "{activity} on {matterRef~}, {mins} minutes. Oh, that file's closed. Use {matterRef}."
    - "Charge {mins~} minutes, the client will never pay that, write it down to {mins}, on {matterRef}."
    - "Record {mins~}, {mins~~}, let me add this up, {mins} minutes of {activity}."
    - "Matter {matterRef}, {activity}. No {activity~} this time, just {mins} minutes of that."
    - "{mins} minutes for {activity~} on {matterRef}. Strike {activity~} and put {activity}."
    - "Time entry for matter {matterRef~}, rather, matter {matterRef}, under {activity}."
- name: schedule_deposition
  description: Arrange a witness deposition.
  arguments:
    witness: {type: string, description: Person being questioned, values: person}
    counsel: {type: string, description: Lawyer taking it, values: person}
    day: {type: string, description: Day, values: date}
    at: {type: string, description: Start time, values: time}
  requests:
    - "{counsel} will depose {witness} {day} at {at}."
    - "Set down {witness} for a deposition, {at}, {day}, with {counsel} asking the questions."
    - "Judge Moreno wants {witness} deposed, so book {day}."
    - "Could {counsel} take a deposition at {at}?"
    - "The witness is {witness} and our attorney is {counsel}."
  repairs:
    - "Depose {witness} {day}, with {counsel~} leading. Ah, she's in trial. {counsel} will have to."
    - "The witness is {witness~}, I beg your pardon, {witness}, and we start at {at}."
    - "Book {witness} for {day~} at {at~}. Opposing counsel just wrote back, it's {day} at {at}."
    - "{counsel} takes {witness} at {at~}, or {at} rather, {day}."
    - "We need {witness~} in on, let me start again. We need {witness} in {day} at {at}."
    - "Deposition of {witness}, {day~}, {at}. The day I gave you is wrong, it should be {day}."
    - "Have {counsel~} question {witness}. Come to think of it, don't assign a lawyer yet."
- name: advance_candidate
  description: Move an applicant to another hiring stage.
  arguments:
    name: {type: string, description: Applicant, values: person}
    stage: {type: string, description: Stage to move to, values: ["phone screen", "technical interview", "final round", "reference check", "offer", "take-home task", "talent pool"]}
  requests:
    - "Move {name} to {stage}."
    - "Dev was really impressed, so it's {stage} next for {name}."
    - "Under {stage}, could you add {name}?"
    - "Out of 30 applicants, {name} is the one to move forward."
    - "Push that applicant on to {stage}, please."
  repairs:
    - "Send {name} to {stage~}. You know what, skip that, straight to {stage}."
    - "{name~} goes to {stage}. Oops, I've mixed up the CVs, it's {name}."
    - "Not {name~}, {name}, that's who I want in {stage}."
    - "I'd pencilled {name} in for {stage~}, but having slept on it, {stage}."
    - "Put {name} in {stage}. Wait, should it be {stage~}? Nah, leave it."
    - "Advance {name~}, er, {name} to {stage~}, to {stage}."
    - "{stage} for {name~}, who, oh, has withdrawn. Give the spot to {name}."
- name: post_vacancy
  description: Advertise an open role.
  arguments:
    title: {type: string, description: Job title, values: ["office manager", "data analyst", "forklift driver", "receptionist", "senior accountant", "night porter", "sales assistant"]}
    loc: {type: string, description: Where it is based, values: city}
    openings: {type: integer, description: People to hire, values: small_number}
  requests:
    - "Advertise for a {title} in {loc}, {openings} positions."
    - "Our {loc} branch has {openings} openings, job title {title}."
    - "Since Carla leaves on Friday we need a {title} ad up."
    - "We're hiring {openings} people in {loc}."
    - "Post {openings} vacancies for the role of {title}."
  repairs:
    - "Post a {title} job in {loc~}, what am I saying, we shut that office, in {loc}."
    - "{openings~} openings for {title}. Finance only approved {openings}, so that's the number."
    - "Call the role {title~}. Hmm, {title} would get more applicants, go with that. Based in {loc}."
    - "We want {openings~}, make it {openings}, in {loc}, all {title}."
    - "The ad should say {title} where I said {title~}, and it's in {loc}."
    - "Hiring in {loc~}, {loc}, {openings} posts, {title}."
    - "List the {title} role in {loc~}. Take the location off, it's undecided."
- name: launch_campaign
  description: Start an advertising campaign.
  arguments:
    channel: {type: string, description: Where the ads run, values: ["Instagram", "local radio", "YouTube", "billboards", "podcasts", "LinkedIn", "cinema screens"]}
    budget: {type: number, description: Total spend, values: amount}
    start_dt: {type: string, description: First day, values: date}
    end_dt: {type: string, description: Last day, values: date}
  requests:
    - "Run ads on {channel} from {start_dt} to {end_dt} with {budget} dollars."
    - "We've {budget} to spend by {end_dt}, all on {channel}."
    - "Last year's got 900 clicks, so let's try {channel} starting {start_dt}."
    - "The campaign ends {end_dt} and kicks off {start_dt}."
    - "Could you put {budget} behind a new campaign?"
  repairs:
    - "Spend {budget} on {channel~}. Our customers aren't there, though. {channel} is the better bet."
    - "Go live {start_dt~}, except the artwork won't be ready, so {start_dt}, through {end_dt}."
    - "Ads on {channel}, {start_dt} until {end_dt~}, and stretch that to {end_dt}."
    - "Budget's {budget~}, whoa, no, that's the whole quarter. {budget}, on {channel}."
    - "Actually, {budget} is fine for {channel}, even if Marcus wanted {budget~}."
    - "{channel=}, I think. Maybe {channel~}. Ugh, back to {channel}, with {budget} dollars."
    - "Start {start_dt~} with {budget~}. Scrap all that. Start {start_dt} with {budget}."
- name: set_ad_audience
  description: Choose who sees an advert.
  arguments:
    ad_id: {type: string, description: Advert reference, values: code}
    minAge: {type: integer, description: Youngest age, values: ["18", "21", "twenty five", "28", "thirty", "35"]}
    maxAge: {type: integer, description: Oldest age, values: ["40", "forty five", "49", "55", "sixty", "65"]}
    geo: {type: string, description: Country, values: country}
  requests:
    - "Show ad {ad_id} to people {minAge} to {maxAge} in {geo}."
    - "Nobody over {maxAge} or under {minAge} should see {ad_id}."
    - "Only 2 percent clicked, so limit {ad_id} to {geo}."
    - "In {geo}, target ages {minAge} and up."
    - "Cap the audience at age {maxAge}."
  repairs:
    - "Target {minAge~} to {maxAge}, hmm, {minAge} at the bottom end, in {geo}."
    - "Ages {minAge} to {maxAge~} for {ad_id}. Change the upper limit to {maxAge}."
    - "Aim {ad_id} at {geo~}. We don't even ship there, silly me. {geo}."
    - "For advert {ad_id~}, nope, that's the old one, {ad_id}, nobody under {minAge}."
    - "{geo}, up to age {maxAge~}, I meant to say {maxAge}."
    - "Show it in {geo~} or, better, {geo~~}, or, final answer, {geo}."
    - "From {minAge} up to {maxAge~} in {geo}, and on reflection drop the age ceiling altogether."
- name: provision_servers
  description: Create cloud servers.
  arguments:
    count: {type: integer, description: How many, values: small_number}
    image: {type: string, description: Operating system, values: ["Ubuntu", "Debian", "Windows Server", "Rocky Linux", "Alpine", "FreeBSD", "Fedora"]}
    region: {type: string, description: Data centre, values: ["Frankfurt", "US East", "Singapore", "Sydney", "EU West", "Oregon", "Mumbai"]}
  requests:
    - "Spin up {count} {image} servers in {region}."
    - "In {region} I need {count} more machines running {image}."
    - "We're at 95 percent load, give me {count} extra boxes."
    - "Can I get a fresh {image} install?"
    - "Add capacity in {region}, {image} please."
  repairs:
    - "Launch {count} in {region~}, ah, latency's awful there, {region}, on {image}."
    - "Give me {count~} {image} boxes, {count} boxes, in {region}."
    - "{count} servers with {image~}. The agent doesn't run on {image~}, so it'll have to be {image}."
    - "Bring up {count~} {image~} nodes, hold on, {count} {image} nodes."
    - "{region}, not {region~} like the last batch, and {count} of them."
    - "Deploy {image} to {region~}. Did I say {region~}? I was thinking of {region}."
    - "I need {count~} machines in {region}. Plus spares, so {count} altogether."
- name: restore_snapshot
  description: Restore a backup onto a server.
  arguments:
    src: {type: string, description: Server the backup came from, values: ["web one", "the billing server", "staging", "db primary", "the mail host", "build runner", "analytics"]}
    dest: {type: string, description: Server to restore onto, values: ["sandbox", "web two", "the standby", "db replica", "the test box", "recovery node"]}
    taken: {type: string, description: Day of the backup, values: date}
  requests:
    - "Restore the {taken} backup of {src} onto {dest}."
    - "Overwrite {dest} with a snapshot from {src}."
    - "Jonas dropped a table at 3, so bring back {src} as of {taken}."
    - "Load the snapshot dated {taken} on {dest}."
    - "We need {src} restored."
  repairs:
    - "Restore {src} onto {dest~}, stop, stop, people are using that. Onto {dest}."
    - "Take the backup of {src~}, sorry, of {src}, and put it on {dest}."
    - "Use the {taken~} snapshot of {src}. That one's corrupt, I just remembered. Try {taken}."
    - "Copy {src~} to {dest}, from {taken}. The source should've been {src}."
    - "{dest~} is no good after all, restore {src} to {dest}."
    - "Roll {src} back to {taken~}, or is it {taken}, yes, the second one."
    - "Put {src} on {dest}. No, don't touch {dest~}, just do what I said."
- name: create_production_run
  description: Schedule a batch on a factory line.
  arguments:
    part: {type: string, description: What to make, values: ["hinges", "bottle caps", "steel brackets", "gaskets", "drawer runners", "valve housings", "cable clips"]}
    qty: {type: integer, description: Units, values: amount}
    line: {type: integer, description: Production line, values: small_number}
  requests:
    - "Run {qty} {part} on line {line}."
    - "Line {line} should switch to {part}, batch of {qty}."
    - "The customer's chased us 3 times, get {qty} {part} made."
    - "Next up on line {line} is {part}."
    - "Please schedule a batch of {qty}."
  repairs:
    - "Make {qty~} {part}, that's the part number I'm reading, the quantity is {qty}."
    - "{qty} {part} on line {line~}. It's down for cleaning? Okay, line {line}."
    - "Line {line}, {qty} {part~}, {part} I should say."
    - "Do {qty~} on line {line~}. Both wrong, sorry. {qty} on line {line}."
    - "We'll need {qty~} {part}, and allowing for scrap call it {qty}."
    - "Set line {line} up for {part~}. The material hasn't come, so swap in {part}."
    - "Put {part} on line {line=}, or {line~} might be quicker, no, {line} has the tooling."
- name: log_downtime
  description: Record a machine stoppage.
  arguments:
    asset: {type: string, description: Machine, values: ["the press", "conveyor B", "the laser cutter", "the palletiser", "oven two", "the labeller", "the lathe"]}
    from_time: {type: string, description: When it stopped, values: time}
    to_time: {type: string, description: When it restarted, values: time}
    cause: {type: string, description: Why, values: ["a jam", "a power cut", "overheating", "a sensor fault", "a snapped belt", "low air pressure"]}
  requests:
    - "{asset} was down from {from_time} to {to_time} with {cause}."
    - "We got {asset} going again at {to_time}, it had stopped at {from_time}."
    - "Thanks to {cause} we lost 200 units on {asset}."
    - "Log a stoppage starting {from_time}, due to {cause}."
    - "Note that {asset} was out until {to_time}."
  repairs:
    - "{asset} stopped at {from_time~}, well, that's when I noticed, it stopped at {from_time}."
    - "Down {from_time} till {to_time~}, till {to_time}, because of {cause}."
    - "Log {cause~} on {asset}. The fitter's just telling me it was {cause}."
    - "It was {asset~} that, no it wasn't, it was {asset} that quit at {from_time}."
    - "{asset}, out from {from_time~} to {to_time}. Amend the start to {from_time}, would you?"
    - "{asset} went off at {from_time} from {cause~}. I'm only guessing there, so put no reason."
    - "We thought {cause~}, then {cause~~}, and it turned out {cause} stopped {asset}."
- name: register_council_speaker
  description: Sign up to speak at a town council meeting.
  arguments:
    resident: {type: string, description: Speaker, values: person}
    topic: {type: string, description: Subject, values: ["the new bypass", "library hours", "flood defences", "school crossings", "the skate park", "property tax", "tree felling"]}
    meeting: {type: string, description: Meeting day, values: date}
  requests:
    - "{resident} would like to speak about {topic} at the meeting {meeting}."
    - "For {meeting}, put down {resident}."
    - "I've lived here 22 years and I want a say on {topic}."
    - "Is there a slot {meeting} to raise {topic}?"
    - "This is {resident}, calling to address the council."
  repairs:
    - "Put {resident~} down to speak on {topic}. He's lost his voice, mind, so {resident} instead."
    - "I want to talk about {topic~}, or more to the point {topic}, {meeting}."
    - "{resident}, for the {meeting~} session. Oh, that one's private, isn't it. The {meeting} session."
    - "It's {resident} speaking, and sorry, it's {topic}, nothing to do with {topic~}."
    - "Sign me up for {meeting~}, {meeting} even, regarding {topic}."
    - "My neighbour {resident~}, that's her maiden name, {resident}, wishes to raise {topic}."
    - "{resident} on {topic~}, {meeting}. Can I change my subject? {topic}."
- name: apply_building_consent
  description: Start a planning application at the town hall.
  arguments:
    site: {type: string, description: Property address, values: address}
    type: {type: string, description: Proposed work, values: ["loft conversion", "rear extension", "new driveway", "solar panels", "garden wall", "shop sign", "demolition"]}
    area_sqm: {type: integer, description: Square metres affected, values: number}
  requests:
    - "I need consent for {type} at {site}, about {area_sqm} square metres."
    - "{site}, {area_sqm} square metres, {type}."
    - "Number 9 got theirs approved, so I'm applying for {type}."
    - "Please open a planning application for {site}."
    - "The plans show {area_sqm} square metres of {type}."
  repairs:
    - "It's {type} at {site~}, that's my own address, sorry, the work's at {site}."
    - "{area_sqm~} square metres, no, that's in feet, {area_sqm}, for {type}."
    - "Apply for {type~} at {site}. My architect's shaking her head. {type}, apparently."
    - "The drawing has {area_sqm~} crossed out and {area_sqm} written in, for {site}."
    - "We'd planned on {type~} but now it's {type}, at {site}."
    - "Site address {site~}, {site}, area {area_sqm}."
    - "{type}, {area_sqm~} square metres, at {site}. That area can't be right. It's {area_sqm}."
- name: pause_subscription
  description: Suspend a magazine subscription.
  arguments:
    subscriberId: {type: string, description: Subscriber number, values: digits}
    pauseFrom: {type: string, description: First day paused, values: date}
    resumeOn: {type: string, description: Day it restarts, values: date}
  requests:
    - "Pause subscription {subscriberId} from {pauseFrom} and restart it {resumeOn}."
    - "No issues until {resumeOn}, please, beginning {pauseFrom}."
    - "I've 6 unread copies, so stop them from {pauseFrom}."
    - "Subscriber {subscriberId} here, I'd like a break."
    - "Hold everything on {subscriberId} until {resumeOn}."
  repairs:
    - "Stop it {pauseFrom} and resume {resumeOn~}. I'll still be away then. Resume {resumeOn}."
    - "My number's {subscriberId~}, oh, that's the invoice, here we are, {subscriberId}. Pause from {pauseFrom}."
    - "Pause from {pauseFrom~}, um, from {pauseFrom}, up to {resumeOn}."
    - "Off {pauseFrom~}, back {resumeOn~}. I'm looking at last year's diary! Off {pauseFrom}, back {resumeOn}."
    - "Suspend {subscriberId} from {pauseFrom} until {resumeOn~}. Never mind the restart, I'll ring you."
    - "Restart {resumeOn}. Hmm, {resumeOn~}? No, as I first said."
    - "Account {subscriberId}, hold from {pauseFrom~}, although {pauseFrom} suits me better, so do that."
- name: gift_membership
  description: Give someone a museum membership.
  arguments:
    recipient: {type: string, description: Who gets it, values: first_name}
    giver: {type: string, description: Who it is from, values: first_name}
    tier: {type: string, description: Level, values: ["individual", "family", "patron", "student", "gold", "dual", "senior"]}
    months: {type: integer, description: Length in months, values: ["three", "6", "nine", "12", "eighteen", "24"]}
  requests:
    - "A {tier} membership for {recipient} from {giver}, {months} months."
    - "{giver} wants to give {recipient} {months} months of membership."
    - "{recipient} turns 50 soon and would love the {tier} level."
    - "Do you do {months} months of {tier} as a gift?"
    - "Sign it from {giver}, and it's going to {recipient}."
  repairs:
    - "Get {recipient} the {tier~} one. How much? Goodness. {tier}, then."
    - "It's for {recipient~}, I always muddle the twins, for {recipient}, from {giver}."
    - "{months~} months for {recipient}, oh, go on, {months}."
    - "From {giver~} to {recipient}, {tier} level. Put {giver} as the sender instead."
    - "{tier~} for {months~} months, or no, {tier}, and for {months}, to {recipient}."
    - "Rather than {tier~} as I was saying, give {recipient} {tier}."
    - "For {recipient}, {months} months. Actually {recipient~} has one already and loves it."
- name: divert_calls
  description: Forward one phone line to another.
  arguments:
    line_no: {type: string, description: Line being diverted, values: phone}
    target: {type: string, description: Number that will ring, values: phone}
    rings: {type: integer, description: Rings before diverting, values: small_number}
  requests:
    - "Divert {line_no} to {target} after {rings} rings."
    - "I want {target} to ring whenever someone calls {line_no}."
    - "We're shut till Monday, so send calls to {target}."
    - "After {rings} rings, pass it over to {target}."
    - "Please set up forwarding on {line_no}."
  repairs:
    - "Forward {line_no} to {target~}, that's the fax, ignore that, {target}."
    - "Calls to {line_no~}, misread it, {line_no}, should go to {target}."
    - "Divert to {target} after {rings~} rings. I'd never reach it. Say {rings}."
    - "Send them to {target~}. Let me give you that again, {target}."
    - "After {rings~}, after {rings} rings, divert {line_no}."
    - "Route {line_no} to {target~} after {rings} rings. And use {target}, the other one's been cut off."
    - "Wait {rings} rings, no more, then try {target}. It used to be {target~}."
- name: book_fibre_install
  description: Book a broadband installation.
  arguments:
    addr: {type: string, description: Where to install, values: address}
    mbps: {type: integer, description: Speed in megabits, values: ["50", "100", "one fifty", "300", "five hundred", "900"]}
    slot: {type: string, description: Visit day, values: date}
    contact: {type: string, description: Who will be in, values: first_name}
  requests:
    - "Install {mbps} meg fibre at {addr} {slot}."
    - "{contact} will be home {slot} to let the engineer in."
    - "We only get 12 now, so we'd like {mbps} at {addr}."
    - "Could someone come to {addr} and ask for {contact}?"
    - "I'd like the {mbps} megabit line fitted {slot}."
  repairs:
    - "Come {slot~} to {addr}. Shoot, I've got the dentist. How about {slot}?"
    - "The {mbps~} meg, my son says that's wrong for us, the {mbps}, at {addr}."
    - "Ask for {contact~} when you get to {addr}, or ask for {contact}, since {contact~} will be asleep."
    - "Fibre to {addr~}, force of habit, we've moved, {addr}, {slot}."
    - "{slot=} works. Well, {slot~} might be easier. No, keep {slot}, and {contact} will be in."
    - "{mbps~} meg, I mean {mbps}, fitted {slot~}, I mean {slot}."
    - "{contact~} can let you in {slot}. Don't write {contact~} down, I'm not sure who'll be there."
