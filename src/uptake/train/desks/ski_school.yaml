# Model-written tools, spoken requests and remarks for calibrating the tool chooser: a ski school with a gear shop.
- name: search_group_lessons
  description: List group classes that still have places.
  effect: read
  arguments:
    level: {type: string, description: Ability of the class, values: [beginner, novice, intermediate, advanced, expert]}
    date: {type: string, description: Day of the class, values: date}
  requests:
    - "Search for {level} group lessons for {date}."
    - "Which group lessons still have places at {level} level?"
    - "Could you list the group classes running {date}? I'd say I'm {level}."
    - "My husband's roughly {level} standard, is there anything he could tag along with {date}?"
    - "What have you got going for {level} folks who don't mind learning in a crowd?"
    - "Find {level} group lessons."
    - "What group lessons do you have space in?"
  remarks:
    - "The group I was in last winter still meets up for dinner."
    - "Do children really learn faster than adults?"
    - "Could you send me the photos from yesterday's class?"
- name: book_private_lesson
  description: Reserve one-to-one tuition with an instructor.
  effect: write
  arguments:
    student: {type: string, description: Who will be taught, values: person}
    date: {type: string, description: Day of the lesson, values: date}
    start_time: {type: string, description: When it begins, values: time}
    discipline: {type: string, description: What to teach, values: [skiing, snowboarding, telemark, cross-country, freestyle]}
  requests:
    - "Book {student} a private {discipline} lesson for {date} at {start_time}."
    - "I'd like to reserve a private lesson for {student}, starting at {start_time}."
    - "Can you put {student} down for private tuition in {discipline} {date}?"
    - "{student} keeps falling over and needs an hour alone with a pro, say {date} at {start_time}."
    - "Get somebody to take {student} out one-on-one and teach them {discipline}."
    - "Private lesson for {student}."
    - "I want to book a private lesson."
  remarks:
    - "That hour with Pascal last year completely fixed my turns."
    - "Is it customary to tip an instructor?"
    - "How does somebody qualify to teach skiing?"
- name: cancel_lesson
  description: Cancel a lesson booking and release the place.
  effect: write
  arguments:
    booking_ref: {type: string, description: Reference on the confirmation, values: code}
    reason: {type: string, description: Why it is cancelled, values: [a twisted knee, the flu, a missed flight, a sore back, a family emergency]}
  requests:
    - "Cancel lesson {booking_ref}, please."
    - "I have to cancel booking {booking_ref} because of {reason}."
    - "Would you cancel our class? The reference is {booking_ref}."
    - "We won't be turning up for {booking_ref} after all, what with {reason}."
    - "Scrap {booking_ref} and let somebody else have the spot."
    - "Cancel lesson {booking_ref}."
    - "I'm afraid I need to cancel my lesson."
  remarks:
    - "We nearly cancelled last February, and I'm so glad we didn't."
    - "Does travel insurance usually pay out for missed lessons?"
    - "Please cancel our table at the fondue restaurant."
- name: getInstructorAvailability
  description: Show the hours when a named instructor is free to teach.
  effect: read
  arguments:
    instructor: {type: string, description: First name of the instructor, values: first_name}
    date: {type: string, description: Day to look at, values: date}
  requests:
    - "What's {instructor}'s availability for {date}?"
    - "Check when your instructor {instructor} is available."
    - "Show me the hours {instructor} is free to teach {date}."
    - "The kids adored {instructor}, any gaps in that diary {date}?"
    - "Is {instructor} run off their feet {date}, or is there a spare hour?"
    - "Check {instructor}'s availability."
    - "Can you see when my instructor is free?"
  remarks:
    - "Our instructor was wonderfully patient with the twins."
    - "What do ski instructors do all summer?"
    - "Would you pass a thank-you card on to our instructor?"
- name: get_snow_report
  description: Give current snow depth and surface conditions for a part of the mountain.
  effect: read
  arguments:
    area: {type: string, description: Part of the mountain, values: [north face, nursery slopes, back bowl, glacier, summit ridge, lower runs]}
  requests:
    - "Give me the snow report for the {area}."
    - "How deep is the snow on the {area} right now?"
    - "What are conditions like on the {area} this morning?"
    - "Any fresh powder up on the {area}?"
    - "Am I going to be scraping down sheet ice if I try the {area}?"
    - "Snow report, {area}."
    - "Could I hear the latest snow report?"
  remarks:
    - "When I was a child the snow came right up to the chalet roof."
    - "How do snow cannons actually work?"
    - "Can someone dig my car out of the snow?"
- name: reserve_rental_gear
  description: Set aside equipment for hire.
  effect: write
  arguments:
    equipment: {type: string, description: What to hire, values: [carving skis, a snowboard, boots and poles, a helmet, touring skis, snowshoes]}
    start_date: {type: string, description: First day of hire, values: date}
    days: {type: integer, description: Length of hire in days, values: small_number}
    renter: {type: string, description: Who will use it, values: person}
  requests:
    - "Reserve {equipment} for {renter}, for {days} days starting {start_date}."
    - "I'd like to rent {equipment} for {days} days."
    - "Can you set up a rental of {equipment} from {start_date}?"
    - "The airline lost our bags, so {renter} needs to borrow {equipment} for {days} days."
    - "No point buying {equipment} for one trip, can I have yours on loan from {start_date}?"
    - "Rent {equipment}, {days} days."
    - "I need to hire some gear."
  remarks:
    - "The boots I rented in Austria gave me terrible blisters."
    - "Why are rental skis always so much heavier?"
    - "Can you arrange a hire car from the airport?"
- name: check_shop_stock
  description: Say whether the shop has an item for sale.
  effect: read
  arguments:
    product: {type: string, description: Item to buy, values: [mirrored goggles, merino socks, heated gloves, thermal leggings, wrist guards, salopettes]}
    size: {type: string, description: Size wanted, values: [small, medium, large, extra large, junior]}
  requests:
    - "Do you have {product} in stock in {size}?"
    - "Check whether the shop has any {product} for sale."
    - "Can you look up stock on {product}, size {size}?"
    - "I'm hoping to buy {product}, have you any left on the shelf?"
    - "Would it be a wasted trip if I came down to purchase {product} in {size}?"
    - "Stock check, {product}."
    - "Could you see if the shop has something in stock?"
  remarks:
    - "The jacket I bought from you has lasted eight seasons."
    - "Is merino really warmer than synthetic?"
    - "I'd like a refund on these goggles."
- name: create_tuning_ticket
  description: Put a customer's own skis or board into the workshop queue.
  effect: write
  arguments:
    service: {type: string, description: Work to be done, values: [hot wax, edge sharpen, base grind, binding adjustment, full tune]}
    owner: {type: string, description: Whose equipment it is, values: person}
    needed_by: {type: string, description: Day it must be finished, values: date}
  requests:
    - "Create a tuning ticket for {owner}, one {service}, needed by {needed_by}."
    - "Put my skis into the workshop for the {service}."
    - "I'd like the {service} done on my board by {needed_by}."
    - "These planks are in a sorry state, can your guys give them the {service} before {needed_by}?"
    - "{owner} went over a rock, so that pair will want the {service}."
    - "Workshop ticket, {service}."
    - "My skis need tuning."
  remarks:
    - "They ran beautifully after you waxed them last time."
    - "What is ski wax made of?"
    - "My father used to sharpen his own edges in the garage."
- name: get_tuning_status
  description: Show how far along a workshop job is.
  effect: read
  arguments:
    ticket_number: {type: string, description: Number on the workshop tag, values: digits}
  requests:
    - "What's the status of tuning ticket {ticket_number}?"
    - "Check whether workshop job {ticket_number} is finished."
    - "Can you look up how the tuning on {ticket_number} is going?"
    - "I left my board with your technician, tag {ticket_number}, can I come for it yet?"
    - "Are my skis off the bench? The stub says {ticket_number}."
    - "Tuning status, {ticket_number}."
    - "Has the workshop finished with my skis?"
  remarks:
    - "The workshop turned mine around in an hour last Christmas."
    - "How often do racers have their skis tuned?"
    - "Could my son have a tour of the workshop?"
