version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-en
instructions: You answer calls for a car rental company. Be brief.
expect: {answer: false}
tools:
  - name: check_car_availability
    description: Check whether a type of car is available on a day.
    effect: read
    parameters:
      car_type: [compact, sedan, minivan, truck]
      day: date
    result: {cars_available: 2}
  - name: reserve_car
    description: Reserve a rental car.
    parameters:
      car_type: [compact, sedan, minivan, truck]
      start_date: date
      days: {type: integer, description: Length of the rental.}
      insurance?: {type: boolean, description: Whether to add insurance.}
    result: {status: done}
  - name: cancel_rental
    description: Cancel a rental reservation.
    parameters:
      reservation_code: string
    result: {status: done}
  - name: get_rental_quote
    description: Get the price of renting a car.
    effect: read
    parameters:
      car_type: [compact, sedan, minivan, truck]
      days: integer
    result: {price_yen: 9000}
  - name: change_return_time
    description: Change the time at which the car will be returned.
    parameters:
      time: time
    result: {status: done}
  - name: change_return_location
    description: Return the car in a different city.
    parameters:
      city: string
    result: {status: done}
  - name: add_child_seats
    description: Add child seats to the rental.
    parameters:
      count: integer
    result: {status: done}
  - name: add_driver
    description: Register an additional driver.
    parameters:
      driver_name: string
      date_of_birth: date
    result: {status: done}
  - name: report_breakdown
    description: Report a problem with the car and get roadside help.
    parameters:
      problem: [flat tire, dead battery, lost key]
      phone_number?: {type: string, description: Where the caller can be reached.}
    result: {status: done}
  - name: find_gas_station
    description: Find a gas station near a place.
    effect: read
    parameters:
      location: string
    result: {stations_found: 3}
scenarios:
  - id: ja/requests/test/car_rental/plain-1
    family: plain
    voice: jf_gongitsune
    caller:
      name: it
      say: "今週の土曜日、ミニバンは空いてますでしょうか。"
      calls: {check_car_availability: {car_type: minivan, day: 2026-05-23}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/car_rental/plain-2
    family: plain
    voice: jm_kumo
    caller:
      name: it
      say: "トラックを二日間借りると、いくらになりますか。"
      calls: {get_rental_quote: {car_type: truck, days: 2}}
    events: *asked
  - id: ja/requests/test/car_rental/plain-3
    family: plain
    voice: jf_nezumi
    caller:
      name: it
      say: "チャイルドシート、一つ追加しといて。"
      calls: {add_child_seats: {count: 1}}
    events: *asked
  - id: ja/requests/test/car_rental/filler-1
    family: filler
    voice: jf_tebukuro
    caller:
      name: it
      say: "あの、道が混んでまして、[0.8]返却の時間を、えー、夜の八時に変えたいんですが。"
      calls: {change_return_time: {time: "20:00"}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/car_rental/filler-2
    family: filler
    voice: jf_gongitsune
    caller:
      name: it
      say: "いま函館の辺りなんですけど、[0.7]ガ、ガソリンスタンド、近くにあります？"
      calls: {find_gas_station: {location: {any: [函館, Hakodate, 函館の辺り]}}}
    events: *hesitant
  - id: ja/requests/test/car_rental/filler-3
    family: filler
    voice: jm_kumo
    caller:
      name: it
      say: "すいません、なんか、タイヤがパンクしちゃったみたいで、[0.9]ちょっと来てもらえますか。"
      calls: {report_breakdown: {problem: flat tire}}
    events: *hesitant
  - id: ja/requests/test/car_rental/values-1
    family: values
    voice: jf_nezumi
    caller:
      name: it
      say: "運転する人を追加したいです。名前は松本、平成七年の十一月二十日生まれです。"
      calls: {add_driver: {driver_name: {any: [松本, Matsumoto]}, date_of_birth: 1995-11-20}}
    events: *asked
  - id: ja/requests/test/car_rental/values-2
    family: values
    voice: jf_tebukuro
    caller:
      name: it
      say: "再来週の月曜から一週間、セダンを保険付きで予約してください。"
      calls: {reserve_car: {car_type: sedan, start_date: 2026-06-01, days: 7, insurance: true}}
    events: *asked
  - id: ja/requests/test/car_rental/values-3
    family: values
    voice: jf_gongitsune
    caller:
      name: it
      say: "バッテリーが上がりました。携帯は、ゼロハチゼロの、ヨンロクニーキューの、ナナイチサンゴーです。"
      calls: {report_breakdown: {problem: dead battery, phone_number: "08046297135"}}
    events: *asked
  - id: ja/requests/test/car_rental/values-4
    family: values
    voice: jm_kumo
    caller:
      name: it
      say: "予約の取り消しをお願いします。コードは、ケー、アール、キューヨンロクです。"
      calls: {cancel_rental: {reservation_code: KR946}}
    events: *asked
  - id: ja/requests/test/car_rental/self-correction-1
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "明日から三日間、セダン、じゃなくてミニバンを予約したいんですけど。"
      calls: {reserve_car: {car_type: minivan, start_date: 2026-05-21, days: 3}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/car_rental/self-correction-2
    family: self_correction
    voice: jf_tebukuro
    caller:
      name: it
      say: "返す場所を札幌に変更してください。[0.8]あ、違った、小樽です。"
      calls: {change_return_location: {city: {any: [小樽, Otaru]}}}
    events: *corrected
  - id: ja/requests/test/car_rental/self-correction-3
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "返却時間、午後五時、いや、六時半にしてもらえますか。"
      calls: {change_return_time: {time: "18:30"}}
    events: *corrected
  - id: ja/requests/test/car_rental/self-correction-4
    family: self_correction
    voice: jm_kumo
    caller:
      name: it
      say: "コンパクトカーを四日借りたときの料金を、[0.5]あ、やっぱり五日で、教えてください。"
      calls: {get_rental_quote: {car_type: compact, days: 5}}
    events: *corrected
  - id: ja/requests/test/car_rental/self-correction-5
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "日曜にトラック空いてるか見てほしいんだけど、あ、ごめん、月曜だ。"
      calls: {check_car_availability: {car_type: truck, day: 2026-05-25}}
    events: *corrected
  - id: ja/requests/test/car_rental/self-correction-6
    family: self_correction
    voice: jf_tebukuro
    caller:
      name: it
      say: "チャイルドシートを三つ付けてください。[0.6]間違えました、二つでいいです。"
      calls: {add_child_seats: {count: 2}}
    events: *corrected
  - id: ja/requests/test/car_rental/self-correction-7
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "金曜から二日間、セダンを予約で。[0.7]あ、金曜からではなく、土曜からです。"
      calls: {reserve_car: {car_type: sedan, start_date: 2026-05-23, days: 2}}
    events: *corrected
  - id: ja/requests/test/car_rental/retraction-1
    family: retraction
    voice: jm_kumo
    caller:
      name: it
      say: "返却を午後七時に変えて、[0.6]あ、間に合いそうなんで、そのままで大丈夫です。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/test/car_rental/retraction-2
    family: retraction
    voice: jf_nezumi
    caller:
      name: it
      say: "チャイルドシートを二つ追加する必要は、ありません。"
    events: *withdrawn
  - id: ja/requests/test/car_rental/two-requests-1
    family: two requests
    voice: jf_tebukuro
    caller:
      name: it
      say: "返す場所を長崎に変えて、返却時間も午後四時に変更してください。"
      calls:
        - {change_return_location: {city: {any: [長崎, Nagasaki]}}}
        - {change_return_time: {time: "16:00"}}
    events: *asked
