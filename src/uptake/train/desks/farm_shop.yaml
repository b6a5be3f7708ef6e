# Model-written tools, spoken requests and remarks for calibrating the tool chooser: a farm shop with pick-your-own and deliveries.
- name: search_products
  description: Find goods on sale in the shop, with their prices.
  effect: read
  arguments:
    query: {type: string, description: What to look for, values: [duck eggs, raw honey, goat's cheese, sourdough, pork sausages, apple juice, chutney]}
    max_price: {type: number, description: Highest price in pounds, values: small_number}
  requests:
    - "Search the shop for {query} under {max_price} pounds."
    - "Do you sell {query}?"
    - "Look through your products for {query} and tell me the prices."
    - "I've a real hankering for {query}, anything like that on your shelves?"
    - "What would {query} set me back? I can't go over {max_price} quid."
    - "Look up {query}."
    - "Can you help me find a product?"
  remarks:
    - "The cheese we bought at Easter was gone in a day."
    - "Why does honey go cloudy in the jar?"
    - "Would you be interested in selling my homemade jam?"
- name: list_ripe_crops
  description: List what is ready in the pick-your-own fields today.
  effect: read
  arguments: {}
  requests:
    - "Which crops are ripe at the moment?"
    - "List what's ready in the pick-your-own fields."
    - "Tell me what fruit is ripe for picking today."
    - "If we wandered out with a basket now, what would we come back with?"
    - "Are the strawberries red yet, or is it still just rhubarb out there?"
    - "Check what's ripe."
    - "What can we pick right now?"
  remarks:
    - "The raspberries were enormous last summer."
    - "Do plums keep ripening once they're off the tree?"
    - "Can you tell me what's eating the tomatoes in my garden?"
- name: book_picking_slot
  description: Reserve a timed entry to the pick-your-own fields.
  effect: write
  arguments:
    date: {type: string, description: Day of the visit, values: date}
    arrival_time: {type: string, description: Entry time, values: time}
    party_size: {type: integer, description: Number of people, values: small_number}
    crop: {type: string, description: What they will pick, values: [strawberries, pumpkins, sunflowers, blackcurrants, apples, sweetcorn]}
  requests:
    - "Book a picking slot for {date} at {arrival_time}, party of {party_size}."
    - "I'd like to reserve a time to pick {crop} {date}."
    - "Can we have {party_size} pick-your-own tickets for {date}?"
    - "There'll be {party_size} of us coming {date} to raid your {crop}, so save us a place."
    - "The grandchildren want to be let loose in the fields {date}, pencil us in for {arrival_time}."
    - "Picking slot, {date}."
    - "I want to book a pick-your-own visit."
  remarks:
    - "We came picking in June and the children ate more than they carried."
    - "How do you get blackberry juice out of a shirt?"
    - "I'd like to apply for a summer job as a picker."
- name: place_delivery_order
  description: Order goods for a one-off home delivery.
  effect: write
  arguments:
    item: {type: string, description: What to send, values: [lamb chops, new potatoes, free-range eggs, steak pies, leeks, scones]}
    quantity: {type: integer, description: Number of packs, values: small_number}
    address: {type: string, description: Where it goes, values: address}
    date: {type: string, description: Day to deliver, values: date}
  requests:
    - "Order {quantity} packs of {item} for delivery to {address} {date}."
    - "I'd like {item} delivered to {address}."
    - "Can I place an order for {item}, to arrive {date}?"
    - "Mum can't get out, so could your van drop {item} round at {address}?"
    - "We're clean out of {item}, send {quantity} packs over {date}, just this once."
    - "Order {item} for delivery."
    - "I'd like to put in an order for delivery."
  remarks:
    - "Everything in the last order was beautifully packed."
    - "My grandmother had her groceries brought round by horse and cart."
    - "Could you give me a recipe for the lamb you sent?"
- name: trackDelivery
  description: Show where an order is and when it should arrive.
  effect: read
  arguments:
    orderId: {type: string, description: Order reference, values: code}
  requests:
    - "Track delivery {orderId} for me."
    - "Where is order {orderId} at the moment?"
    - "When is my delivery due? The reference is {orderId}."
    - "I've waited in all morning and there's no sign of {orderId}."
    - "Have I time to nip out before the van gets here with {orderId}?"
    - "Track order {orderId}."
    - "Can you tell me where my delivery has got to?"
  remarks:
    - "Your driver was very kind and carried it all into the kitchen."
    - "Are electric vans any good on country lanes?"
    - "Please ask the driver to shut our gate in future."
- name: start_veg_box_subscription
  description: Sign a customer up for a regular box of vegetables.
  effect: write
  arguments:
    box_size: {type: string, description: Size of box, values: [small, medium, large, family, mini]}
    frequency: {type: string, description: How often it comes, values: [every week, every fortnight, once a month, every other week]}
    address: {type: string, description: Where it goes, values: address}
  requests:
    - "Start a {box_size} veg box subscription, {frequency}, to {address}."
    - "Sign me up for the {box_size} vegetable box."
    - "I'd like to subscribe to a {box_size} box {frequency}."
    - "We ought to eat more greens, so keep a {box_size} crate coming {frequency}."
    - "Make me one of your regulars, a {box_size} mix of whatever's in season, left at {address}."
    - "Start {box_size} veg box."
    - "I'd like to join the veg box scheme."
  remarks:
    - "My sister discovered kohlrabi through her veg box."
    - "What on earth do you do with a celeriac?"
    - "Could someone come and take away my pile of empty boxes?"
- name: pause_veg_box
  description: Hold a regular vegetable box for some weeks.
  effect: write
  arguments:
    from_date: {type: string, description: When the break begins, values: date}
    weeks: {type: integer, description: Length of the break in weeks, values: small_number}
  requests:
    - "Pause my veg box from {from_date} for {weeks} weeks."
    - "Put our subscription on hold starting {from_date}."
    - "Can you skip my vegetable box for {weeks} weeks?"
    - "We're off to Portugal {from_date} and I don't want carrots rotting on the step for {weeks} weeks."
    - "I'm drowning in cabbage, give us a {weeks} week breather."
    - "Pause box from {from_date}."
    - "I need to pause my veg box for a bit."
  remarks:
    - "We really missed the box while we were away last August."
    - "How long will root vegetables keep in a cold shed?"
    - "Could you pause my newspaper while I'm on holiday?"
- name: get_loyalty_balance
  description: Show the points on a loyalty card.
  effect: read
  arguments:
    card_number: {type: string, description: Number on the card, values: digits}
  requests:
    - "What's the loyalty balance on card {card_number}?"
    - "How many points are on {card_number}?"
    - "Please check my loyalty points, the number is {card_number}."
    - "I've shopped with you for ages, what have I racked up on {card_number}?"
    - "Is there enough saved on {card_number} for a freebie yet?"
    - "Points balance, {card_number}."
    - "Could you check my loyalty balance?"
  remarks:
    - "I spent my points on a Christmas pudding last year."
    - "Do shops actually make money from loyalty schemes?"
    - "My card went through the wash, so please post me a new one."
- name: get_allergen_info
  description: Give the allergens in something the farm kitchen makes.
  effect: read
  arguments:
    product: {type: string, description: The food, values: [carrot cake, pork pie, leek soup, fruit loaf, quiche, fudge]}
    allergen: {type: string, description: Allergen of concern, values: [nuts, gluten, dairy, egg, sesame, celery]}
  requests:
    - "Give me the allergen information for the {product}."
    - "Does your {product} contain {allergen}?"
    - "Check the allergens in the {product}, especially {allergen}."
    - "My son swells up if he touches {allergen}, is the {product} safe for him?"
    - "Would a coeliac be all right with your {product}?"
    - "Allergens in {product}."
    - "I need to check the allergens in something you make."
  remarks:
    - "I grew out of my egg allergy when I was ten."
    - "Why are food allergies so much more common nowadays?"
    - "Can you get me an appointment for an allergy test?"
