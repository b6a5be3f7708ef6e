version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-en
instructions: You answer calls for an online shop. Be brief.
expect: {answer: false}
tools:
  - name: search_products
    description: Search the catalog for products.
    effect: read
    parameters:
      query: {type: string, description: What to look for.}
      budget?: {type: integer, description: Highest price in yen.}
    result: {products_found: 8}
  - name: add_shirt_to_cart
    description: Put T-shirts in the shopping cart.
    parameters:
      color: [white, black, red, blue]
      size: [S, M, L]
      quantity: integer
    result: {status: done}
  - name: get_purchase_status
    description: Check the status of an order.
    effect: read
    parameters:
      order_id: string
    result: {days_until_shipping: 2}
  - name: cancel_purchase
    description: Cancel an order.
    parameters:
      order_id: string
    result: {status: done}
  - name: return_item
    description: Return an item from an order.
    parameters:
      order_id: string
      reason: [damaged, wrong size, wrong item]
    result: {status: done}
  - name: apply_coupon
    description: Apply a coupon code to the cart.
    parameters:
      code: string
    result: {status: done}
  - name: get_point_balance
    description: Check how many reward points the caller has.
    effect: read
    result: {points: 640}
  - name: redeem_points
    description: Spend reward points on the current order.
    parameters:
      points: integer
    result: {status: done}
  - name: change_payment_method
    description: Change how the caller pays.
    parameters:
      method: [credit card, bank transfer, cash on delivery]
    result: {status: done}
  - name: send_gift_card
    description: Send a gift card to someone.
    parameters:
      recipient: string
      amount_yen: integer
      send_on?: date
    result: {status: done}
scenarios:
  - id: ja/requests/test/online_shop/plain-1
    family: plain
    voice: jm_kumo
    caller:
      name: it
      say: "ポイント、今どれくらい貯まってますか。"
      calls: {get_point_balance: {}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/online_shop/plain-2
    family: plain
    voice: jf_nezumi
    caller:
      name: it
      say: "黒のティーシャツ、エムサイズを二枚、カートに入れてください。"
      calls: {add_shirt_to_cart: {color: black, size: M, quantity: 2}}
    events: *asked
  - id: ja/requests/test/online_shop/plain-3
    family: plain
    voice: jf_tebukuro
    caller:
      name: it
      say: "支払い方法をクレジットカードに変更したいです。"
      calls: {change_payment_method: {method: credit card}}
    events: *asked
  - id: ja/requests/test/online_shop/filler-1
    family: filler
    voice: jf_gongitsune
    caller:
      name: it
      say: "えーっと、あれ、なんだっけ、[0.7]そうそう、加湿器を探してるんですけど。"
      calls: {search_products: {query: {any: [加湿器, humidifier]}}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/online_shop/filler-2
    family: filler
    voice: jm_kumo
    caller:
      name: it
      say: "届いた商品が壊れてたので、[0.8]返品したくて、[0.5]注文番号は、サンキューイチナナです。"
      calls: {return_item: {order_id: "3917", reason: damaged}}
    events: *hesitant
  - id: ja/requests/test/online_shop/filler-3
    family: filler
    voice: jf_nezumi
    caller:
      name: it
      say: "あのですね、ポイントを、その、[0.6]五百ポイント、使いたいんですけども。"
      calls: {redeem_points: {points: 500}}
    events: *hesitant
  - id: ja/requests/test/online_shop/values-1
    family: values
    voice: jf_tebukuro
    caller:
      name: it
      say: "予算二万八千円までで、掃除機を検索して。"
      calls: {search_products: {query: {any: [掃除機, vacuum cleaner, vacuum]}, budget: 28000}}
    events: *asked
  - id: ja/requests/test/online_shop/values-2
    family: values
    voice: jf_gongitsune
    caller:
      name: it
      say: "六月十四日に、井上さんにギフトカードを一万円分送ってください。"
      calls: {send_gift_card: {recipient: {any: [井上, Inoue]}, amount_yen: 10000, send_on: 2026-06-14}}
    events: *asked
  - id: ja/requests/test/online_shop/values-3
    family: values
    voice: jm_kumo
    caller:
      name: it
      say: "クーポン使います。コードは、エス、ピー、ニーゼロゴーです。"
      calls: {apply_coupon: {code: SP205}}
    events: *asked
  - id: ja/requests/test/online_shop/values-4
    family: values
    voice: jf_nezumi
    caller:
      name: it
      say: "注文番号、ハチロクの、ゼロヨンニーって、今どういう状況ですか。"
      calls: {get_purchase_status: {order_id: "86042"}}
    events: *asked
  - id: ja/requests/test/online_shop/self-correction-1
    family: self_correction
    voice: jf_tebukuro
    caller:
      name: it
      say: "エルサイズのティーシャツを一枚カートに入れて。色は白、[0.5]いや、青で。"
      calls: {add_shirt_to_cart: {color: blue, size: L, quantity: 1}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/online_shop/self-correction-2
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "木村さんにギフトカードを三千円分、[0.6]やっぱり五千円分、送りたいです。"
      calls: {send_gift_card: {recipient: {any: [木村, Kimura]}, amount_yen: 5000}}
    events: *corrected
  - id: ja/requests/test/online_shop/self-correction-3
    family: self_correction
    voice: jm_kumo
    caller:
      name: it
      say: "一万円以内で扇風機を探してください。あ、扇風機じゃなくて、炊飯器。"
      calls: {search_products: {query: {any: [炊飯器, rice cooker]}, budget: 10000}}
    events: *corrected
  - id: ja/requests/test/online_shop/self-correction-4
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "支払いを銀行振込に変えてください。[0.9]あ、待って、代金引換のほうがいいです。"
      calls: {change_payment_method: {method: cash on delivery}}
    events: *corrected
  - id: ja/requests/test/online_shop/self-correction-5
    family: self_correction
    voice: jf_tebukuro
    caller:
      name: it
      say: "注文のキャンセルお願いします。番号はロクニーハチサン、訂正します、ロクニーハチキューです。"
      calls: {cancel_purchase: {order_id: "6289"}}
    events: *corrected
  - id: ja/requests/test/online_shop/self-correction-6
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "ポイントを千、あ、そんなにないか、六百ポイント使ってください。"
      calls: {redeem_points: {points: 600}}
    events: *corrected
  - id: ja/requests/test/online_shop/retraction-1
    family: retraction
    voice: jm_kumo
    caller:
      name: it
      say: "ポイントを三百使って、[0.7]いや、やっぱ今回はやめとく。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/test/online_shop/retraction-2
    family: retraction
    voice: jf_nezumi
    caller:
      name: it
      say: "注文番号ゴーイチヨンニー、キャンセルしたいわけじゃないんです。"
    events: *withdrawn
  - id: ja/requests/test/online_shop/two-requests-1
    family: two requests
    voice: jf_tebukuro
    caller:
      name: it
      say: "赤のティーシャツのエスを三枚カートに入れて、あとポイントの残高も教えて。"
      calls:
        - {add_shirt_to_cart: {color: red, size: S, quantity: 3}}
        - {get_point_balance: {}}
    events: *asked
  - id: ja/requests/test/online_shop/two-requests-2
    family: two requests
    voice: jf_gongitsune
    caller:
      name: it
      say: "二百ポイント使います。それから、支払いは銀行振込に変えてください。"
      calls:
        - {redeem_points: {points: 200}}
        - {change_payment_method: {method: bank transfer}}
    events: *asked
