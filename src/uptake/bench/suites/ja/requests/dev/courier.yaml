version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-en
instructions: You answer calls for a parcel delivery company. Be brief.
expect: {answer: false}
tools:
  - name: track_parcel
    description: Find out where a parcel is now.
    effect: read
    parameters:
      tracking_number: string
    result: {days_until_arrival: 1}
  - name: request_redelivery
    description: Have a missed parcel delivered again.
    parameters:
      day: date
      time_slot: [morning, afternoon, evening]
    result: {status: done}
  - name: schedule_pickup
    description: Send a driver to collect parcels from the caller's home.
    parameters:
      day: date
      boxes: integer
      refrigerated?: {type: boolean, description: Whether they must be kept cold.}
    result: {status: done}
  - name: cancel_pickup
    description: Cancel a collection that was arranged.
    parameters:
      day: date
    result: {status: done}
  - name: get_shipping_rate
    description: Get the price of sending a parcel.
    effect: read
    parameters:
      destination: {type: string, description: The city or prefecture.}
      weight_kg: number
    result: {price_yen: 1200}
  - name: find_branch
    description: Find the nearest branch office to a place.
    effect: read
    parameters:
      place: string
    result: {branches_found: 2}
  - name: set_drop_off_place
    description: Choose where parcels are left when nobody is home.
    parameters:
      place: [front door, garage, mailbox]
    result: {status: done}
  - name: order_packing_supplies
    description: Order packing materials.
    parameters:
      item: [cardboard box, envelope, tape]
      quantity: integer
    result: {status: done}
  - name: insure_parcel
    description: Insure a parcel for its value.
    parameters:
      value_yen: integer
    result: {status: done}
  - name: request_driver_callback
    description: Ask the driver to phone the caller back.
    parameters:
      phone_number: string
    result: {status: done}
scenarios:
  - id: ja/requests/dev/courier/plain-1
    family: plain
    voice: mei
    caller:
      name: it
      say: "再配達をお願いします。明日の午前中で。"
      calls: {request_redelivery: {day: 2026-05-21, time_slot: morning}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/courier/plain-2
    family: plain
    voice: jf_alpha
    caller:
      name: it
      say: "沖縄まで五キロの荷物送ると、送料いくらですか。"
      calls: {get_shipping_rate: {destination: {any: [沖縄, Okinawa]}, weight_kg: 5}}
    events: *asked
  - id: ja/requests/dev/courier/filler-1
    family: filler
    voice: mei
    caller:
      name: it
      say: "えっと、引っ越しするんで、[0.7]段ボールを、そうだなあ、[0.5]十枚注文したいです。"
      calls: {order_packing_supplies: {item: cardboard box, quantity: 10}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/courier/filler-2
    family: filler
    voice: mei-low
    caller:
      name: it
      say: "今、横浜にいるんですけど、[0.9]その、一番近い営業所ってどこですかね。"
      calls: {find_branch: {place: {any: [横浜, Yokohama]}}}
    events: *hesitant
  - id: ja/requests/dev/courier/values-1
    family: values
    voice: mei
    caller:
      name: it
      say: "伝票番号、エー、ビー、サンハチゴーニーの荷物、今どこですか。"
      calls: {track_parcel: {tracking_number: AB3852}}
    events: *asked
  - id: ja/requests/dev/courier/values-2
    family: values
    voice: jf_alpha
    caller:
      name: it
      say: "この荷物、二十五万円の保険をかけてください。"
      calls: {insure_parcel: {value_yen: 250000}}
    events: *asked
  - id: ja/requests/dev/courier/values-3
    family: values
    voice: mei
    caller:
      name: it
      say: "三日後に集荷に来てください。クール便で、箱は六つです。"
      calls: {schedule_pickup: {day: 2026-05-23, boxes: 6, refrigerated: true}}
    events: *asked
  - id: ja/requests/dev/courier/self-correction-1
    family: self_correction
    voice: mei-low
    caller:
      name: it
      say: "再配達、金曜の午後、いや、夜にしてください。"
      calls: {request_redelivery: {day: 2026-05-22, time_slot: evening}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/courier/self-correction-2
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "明日、二箱集荷お願いします。[0.9]あ、すみません、三箱でした。"
      calls: {schedule_pickup: {day: 2026-05-21, boxes: 3}}
    events: *corrected
  - id: ja/requests/dev/courier/self-correction-3
    family: self_correction
    voice: jf_alpha
    caller:
      name: it
      say: "留守のときは玄関に、っていうか、ガレージに置いといてください。"
      calls: {set_drop_off_place: {place: garage}}
    events: *corrected
  - id: ja/requests/dev/courier/self-correction-4
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "三キロの荷物の送料を知りたくて、送り先は広島、[0.4]違う、岡山です。"
      calls: {get_shipping_rate: {destination: {any: [岡山, Okayama]}, weight_kg: 3}}
    events: *corrected
  - id: ja/requests/dev/courier/self-correction-5
    family: self_correction
    voice: mei-low
    caller:
      name: it
      say: "封筒を二十枚ください。二十枚じゃないや、三十枚。"
      calls: {order_packing_supplies: {item: envelope, quantity: 30}}
    events: *corrected
  - id: ja/requests/dev/courier/retraction-1
    family: retraction
    voice: mei
    caller:
      name: it
      say: "明日の集荷なんですけど、キャンセルは、しないでください。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/dev/courier/retraction-2
    family: retraction
    voice: jf_alpha
    caller:
      name: it
      say: "封筒を五枚注文、[0.5]あ、家にあったので大丈夫です。"
    events: *withdrawn
  - id: ja/requests/dev/courier/two-requests-1
    family: two requests
    voice: mei
    caller:
      name: it
      say: "金曜の集荷はキャンセルして、それと、土曜の午前に再配達してください。"
      calls:
        - {cancel_pickup: {day: 2026-05-22}}
        - {request_redelivery: {day: 2026-05-23, time_slot: morning}}
    events: *asked
