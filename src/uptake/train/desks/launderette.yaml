# Model-written tools, spoken requests and remarks for calibrating the tool chooser: a launderette and dry cleaner.
- name: list_free_machines
  description: Show which self-service washers and dryers are not in use.
  effect: read
  arguments: {}
  requests:
    - "Which machines are free right now?"
    - "List the washers and dryers that aren't in use."
    - "Can you check if there's a dryer available at the moment?"
    - "If I walk over with my basket now, will I have to queue?"
    - "Is every washer taken, or is one sitting idle?"
    - "Check free machines."
    - "Are there any machines free?"
  remarks:
    - "I had the whole place to myself last Sunday."
    - "Why do front loaders use less water than top loaders?"
    - "Can you recommend a washing machine to buy for my flat?"
- name: reserve_machine
  description: Hold a self-service washer or dryer for a set time.
  effect: write
  arguments:
    machine_type: {type: string, description: Kind of machine, values: [large washer, small washer, tumble dryer, duvet washer, jumbo dryer]}
    date: {type: string, description: Day wanted, values: date}
    start_time: {type: string, description: When the hold begins, values: time}
  requests:
    - "Reserve a {machine_type} for {date} at {start_time}."
    - "I'd like to book the {machine_type} for {start_time}."
    - "Can you hold a machine for me {date}? I need a {machine_type}."
    - "Don't let anybody nab the {machine_type}, I'll be there at {start_time}."
    - "I've got the whole team's kit to do {date}, so put my name on a {machine_type}."
    - "Reserve {machine_type}, {start_time}."
    - "I want to reserve a machine."
  remarks:
    - "Booking ahead saved me a long wait last time."
    - "Is it rude to take someone else's washing out when it's finished?"
    - "Reserve me a table at the cafe next door while I wait."
- name: report_machine_fault
  description: Log a broken washer or dryer for the engineer.
  effect: write
  arguments:
    machine_number: {type: integer, description: Number on the door, values: small_number}
    problem: {type: string, description: What is wrong, values: [leaking, not spinning, stuck shut, not heating, swallowing coins, not draining]}
  requests:
    - "Report a fault on machine {machine_number}, it's {problem}."
    - "Please log machine {machine_number} as broken."
    - "I want to report that number {machine_number} is {problem}."
    - "Number {machine_number} has packed in again."
    - "Somebody had better come and look at {machine_number}, the thing's {problem}."
    - "Report machine {machine_number} broken."
    - "One of your machines is faulty."
  remarks:
    - "The engineer did a lovely job, that dryer has been perfect ever since."
    - "How many years does a commercial washer usually last?"
    - "Do you know a good plumber for my kitchen sink?"
- name: create_dry_cleaning_order
  description: Check garments in for dry cleaning.
  effect: write
  arguments:
    garment: {type: string, description: What is to be cleaned, values: [wool coat, silk blouse, dinner jacket, wedding dress, linen suit, cashmere jumper]}
    customer: {type: string, description: Name for the ticket, values: person}
    stain: {type: string, description: Stain to treat, values: [red wine, coffee, ink, grease, lipstick, curry]}
    due_date: {type: string, description: When it is needed, values: date}
  requests:
    - "Create a dry cleaning order for {customer}, one {garment}, due {due_date}."
    - "I'd like my {garment} dry cleaned, it has {stain} on it."
    - "Book this {garment} in for dry cleaning under {customer}."
    - "I've got {stain} all down my {garment}, work your magic by {due_date}."
    - "This {garment} can't go in water, so I'm leaving it with you to freshen up."
    - "Dry clean {garment}."
    - "I have something that needs dry cleaning."
  remarks:
    - "My suit came back looking brand new last spring."
    - "Why is it called dry cleaning if they use a liquid?"
    - "Could you dye this jacket navy?"
- name: getOrderStatus
  description: Say whether cleaning or alterations are ready to collect.
  effect: read
  arguments:
    ticketNumber: {type: string, description: Number on the ticket, values: digits}
  requests:
    - "What's the status of order {ticketNumber}?"
    - "Is ticket {ticketNumber} ready to collect?"
    - "Check on my dry cleaning, the number is {ticketNumber}."
    - "My pink slip says {ticketNumber}, is it worth coming in yet?"
    - "Any sign of my shirts? They're under {ticketNumber}."
    - "Status of ticket {ticketNumber}."
    - "Is my order ready yet?"
  remarks:
    - "You had my curtains ready a day early last time."
    - "What do dry cleaners do with clothes that nobody ever claims?"
    - "I need a VAT receipt for the order I collected."
- name: schedule_laundry_pickup
  description: Send the van to collect washing from a customer's home.
  effect: write
  arguments:
    address: {type: string, description: Where to collect from, values: address}
    date: {type: string, description: Day of collection, values: date}
    bags: {type: integer, description: Number of bags, values: small_number}
  requests:
    - "Schedule a laundry pickup at {address} for {date}."
    - "Can you collect {bags} bags of washing from {address}?"
    - "I'd like a pickup {date}, {bags} bags, from {address}."
    - "I've broken my ankle and the dirty clothes are piling up, can someone swing by {address}?"
    - "There'll be {bags} sacks of sheets on the porch at {address} {date}, come and take them away."
    - "Laundry pickup, {address}."
    - "I need my laundry picked up."
  remarks:
    - "The collection service was a lifesaver when the baby was born."
    - "How much washing does the average family get through in a week?"
    - "Could your van take an old sofa to the tip for me?"
- name: get_service_price
  description: Quote the cost of cleaning, pressing or altering an item.
  effect: read
  arguments:
    item: {type: string, description: What needs the work, values: [king-size duvet, two-piece suit, leather jacket, ball gown, sleeping bag, tablecloth]}
    service: {type: string, description: Kind of work, values: [dry cleaning, pressing, washing, stain removal, mending]}
  requests:
    - "What's the price of {service} for a {item}?"
    - "How much do you charge for {service}?"
    - "Give me a price for doing a {item}."
    - "What would a {item} set me back if I brought it in?"
    - "I've only a tenner on me, will that cover {service} on a {item}?"
    - "Price for {item}."
    - "Can you tell me what something would cost?"
  remarks:
    - "A wash was fifty pence when I was a student."
    - "Why has electricity become so expensive?"
    - "What could I sell this leather jacket for second-hand?"
- name: request_alteration
  description: Book a garment in with the tailor to be adjusted or mended.
  effect: write
  arguments:
    garment: {type: string, description: What to alter, values: [trousers, skirt, school blazer, bridesmaid dress, jeans, overcoat]}
    work: {type: string, description: What the tailor should do, values: [take up the hem, replace the zip, let out the waist, patch the lining, sew on new buttons]}
    due_date: {type: string, description: When it is needed, values: date}
  requests:
    - "Request an alteration on my {garment}, {work}, by {due_date}."
    - "I'd like the {garment} altered, please {work}."
    - "Book my {garment} in with the tailor for {due_date}."
    - "I've lost weight and I'm swimming in my {garment}, can your seamstress sort that out?"
    - "Could somebody handy with a needle {work} before {due_date}?"
    - "Get {garment} altered."
    - "I need an alteration done."
  remarks:
    - "My mother used to take up all our hems herself."
    - "What's the difference between a tailor and a dressmaker?"
    - "Could you put new heels on these shoes?"
- name: top_up_wash_card
  description: Add credit to a prepaid card for the machines.
  effect: write
  arguments:
    amount: {type: number, description: Pounds to add, values: [five, "10", fifteen, "20", twenty five, "40"]}
    card_number: {type: string, description: Number on the card, values: digits}
  requests:
    - "Top up wash card {card_number} with {amount} pounds."
    - "Add {amount} pounds of credit to my laundry card."
    - "I'd like to load {amount} onto card {card_number}."
    - "Stick another {amount} quid on {card_number}, would you?"
    - "The dryer says I'm out of credit, so bung {amount} on for me."
    - "Top up {amount} pounds."
    - "My wash card needs topping up."
  remarks:
    - "I used to save coins in a jam jar before you brought in the cards."
    - "How does a contactless card work without a battery?"
    - "Can you change a twenty for the parking meter?"
