# Model-written and model-labelled.
- subject: city hall
  tools:
    request_certificate:
      about: [Apply for an official certificate., 証明書の交付を申請します。]
      effect: write
      takes:
        kind: [{residence: 住民票, family_register: 戸籍謄本, seal: 印鑑証明, tax: 課税証明}, Which certificate, 証明書の種類]
        copies?: [integer, How many copies, 通数]
        by_mail?: [boolean, Send it by post, 郵送するかどうか]
    book_counter:
      about: [Reserve a visit to a service counter., 窓口の来庁予約をします。]
      effect: write
      takes:
        day: [date, Day of the visit, 来庁日]
        at?: [time, Time of the visit, 時刻]
        name?: [string, 'Visitor''s name', 来庁者の氏名]
    garbage_day:
      about: [Look up when a kind of waste is collected., ごみの収集日を調べます。]
      effect: read
      takes:
        item: [string, What is being thrown away, 捨てる物]
        district?: [string, Neighbourhood, 地区]
    bulky_pickup:
      about: [Order collection of oversized waste., 粗大ごみの収集を申し込みます。]
      effect: write
      takes:
        item: [string, The object, 品目]
        qty?: [integer, Number of pieces, 個数]
        date?: [date, Collection day, 収集希望日]
    application_status:
      about: [Check how far an application has got., 申請の処理状況を確認します。]
      effect: read
      takes:
        ref: [string, Receipt number, 受付番号]
    queue_length:
      about: [Tell how many people are waiting now., 現在の窓口の待ち人数を返します。]
      effect: read
      takes: {}
  requests:
    - [住民票を2通お願いしたいんですけど。, {request_certificate: {kind: residence, copies: 2}}]
    - [パスポート作るのに戸籍がいるって言われまして、1通郵送してもらえますか, {request_certificate: {kind: family_register, copies: 1, by_mail: true}}]
    - [印鑑証明、3枚。取りに行くんで郵送はいらないです。, {request_certificate: {kind: seal, copies: 3, by_mail: false}}]
    - [所得の証明になるものが欲しいんですが, {request_certificate: {kind: tax}}]
    - [来週の月曜の10時に窓口に伺いたいです、小野寺と申します。, {book_counter: {day: 2026-05-25, at: '10:00', name: 小野寺}}]
    - [来庁予約ってできますか, {book_counter: {}}]
    - [4月に越してきたばかりなんですけど、緑町ってペットボトルは何曜日ですか？, {garbage_day: {item: ペットボトル, district: 緑町}}]
    - [乾電池っていつ出せばいいの, {garbage_day: {item: 乾電池}}]
    - [段ボールの回収日教えて、本町のほう。, {garbage_day: {item: 段ボール, district: 本町}}]
    - [10年使ったソファを引き取ってほしいんです、6月4日に。, {bulky_pickup: {item: ソファ, date: 2026-06-04}}]
    - [粗大ごみで、椅子を四脚出したいんですが。, {bulky_pickup: {item: 椅子, qty: 4}}]
    - [受付番号30582なんですけど、あれどうなってます？, {application_status: {ref: '30582'}}]
    - [先週出した申請、もう通りましたか。番号はKの1190です。, {application_status: {ref: 'K1190'}}]
    - [今、窓口って混んでます？, {queue_length: {}}]
    - [これから行ったら何人ぐらい待ちますかね, {queue_length: {}}]
    - [えー、名前は堀内で、日にちはあさって、時間は午後2時半で予約を。, {book_counter: {day: 2026-05-22, at: '14:30', name: 堀内}}]
    - [住民票、じゃなくて印鑑証明を1通ください。, {request_certificate: {kind: seal, copies: 1}}]
    - [戸籍謄本を2通、あ、兄の分もいるから3通で。, {request_certificate: {kind: family_register, copies: 3}}]
    - [明日、いや金曜の9時に窓口予約お願いします。, {book_counter: {day: 2026-05-22, at: '09:00'}}]
    - [26日の11時に予約したいです、川村です。あ、ごめんなさい、11時半でした。, {book_counter: {day: 2026-05-26, at: '11:30', name: 川村}}]
    - [空き缶、あ違う、空き瓶の日っていつでしたっけ。, {garbage_day: {item: 空き瓶}}]
    - [栄町、間違えた、旭町の古紙の収集日は？, {garbage_day: {item: 古紙, district: 旭町}}]
    - [布団を2枚、来週の水曜に回収してください、やっぱり木曜で。, {bulky_pickup: {item: 布団, qty: 2, date: 2026-05-28}}]
    - [申請の状況を、番号が7741、いえ7714です。, {application_status: {ref: '7714'}}]
    - [課税証明を郵送で、あ、やっぱり郵送じゃなくて窓口で受け取ります。, {request_certificate: {kind: tax, by_mail: false}}]
    - [住民票が欲しいんですけど。, 2通です。, {request_certificate: {kind: residence, copies: 2}}]
    - [自転車を粗大ごみに出したいです。, 来週の火曜でお願いします。, {bulky_pickup: {item: 自転車, date: 2026-05-26}}]
    - [明日の3時に窓口の予約を。, すみません、4時にしてください。, {book_counter: {day: 2026-05-21, at: '16:00'}}]
    - [申請がどうなったか知りたくて。, えっと、55023です。, {application_status: {ref: '55023'}}]
    - [住民票を1通と、印鑑証明を2通。, {request_certificate: {kind: residence, copies: 1}}, {request_certificate: {kind: seal, copies: 2}}]
    - [スプレー缶の収集日と、あと今の待ち人数も教えてください。, {garbage_day: {item: スプレー缶}}, {queue_length: {}}]
    - [本棚の回収を29日に頼んで、それから月曜に窓口の予約も取りたいです。, {bulky_pickup: {item: 本棚, date: 2026-05-29}}, {book_counter: {day: 2026-05-25}}]
    - [住民票を1通、あ、コンビニで取れるんでしたね、じゃあいいです。]
    - [明日の窓口予約は、取らなくて大丈夫です。]
    - [昨日、印鑑証明を取りに行ってきました。]
    - [新しい庁舎、きれいになりましたね。]
    - [市長さんって何期目なんですか？]
    - [うちの近所、カラスがごみを荒らすんですよねえ。]
    - [駅までタクシー呼んでもらえますか]
    - [戸籍と住民票って、そもそも何が違うんですか。]
- subject: electricity and gas
  tools:
    start_service:
      about: [Start supply at an address., 使用開始の手続きをします。]
      effect: write
      takes:
        utility: [{electricity: 電気, gas: ガス}, Which supply, 種別]
        from: [date, First day of supply, 使用開始日]
        addr?: [string, Address, 住所]
    stop_service:
      about: [End supply., 使用停止の手続きをします。]
      effect: write
      takes:
        utility: [{electricity: 電気, gas: ガス}, Which supply, 種別]
        last_day: [date, Last day of supply, 使用終了日]
    get_bill:
      about: [Look up the charge for a month., 月々の請求額を照会します。]
      effect: read
      takes:
        month?: [integer, 'Month, 1 to 12', 対象の月]
        customer_no?: [string, Customer number, お客様番号]
    change_amperage:
      about: [Change the contracted current., 契約アンペアを変更します。]
      effect: write
      takes:
        old?: [integer, Present amperes, 現在のアンペア数]
        new: [integer, Wanted amperes, 変更後のアンペア数]
    outage_info:
      about: [Check for power cuts in an area., 停電情報を調べます。]
      effect: read
      takes:
        area: [string, Town or ward, 地域]
    submit_reading:
      about: [Report a meter reading., メーターの指示数を登録します。]
      effect: write
      takes:
        value: [number, Figure on the meter, 指示数]
        read_on?: [date, Day it was read, 検針した日]
  requests:
    - [6月1日から電気を使いたいんですけど。, {start_service: {utility: electricity, from: 2026-06-01}}]
    - [引っ越し先のガスの開栓をお願いします、土曜日に。住所は中野区弥生町です。, {start_service: {utility: gas, from: 2026-05-23, addr: 中野区弥生町}}]
    - [3年住んだ部屋を出るので、月末で電気止めてください。, {stop_service: {utility: electricity, last_day: 2026-05-31}}]
    - [ガスの閉栓、来週の金曜で, {stop_service: {utility: gas, last_day: 2026-05-29}}]
    - [解約の手続きをしたいんですが。, {stop_service: {}}]
    - [4月の電気代っていくらでした？, {get_bill: {month: 4}}]
    - [お客様番号が2208の4471なんですが、請求額を知りたいです。, {get_bill: {customer_no: '22084471'}}]
    - [今回いくら引き落とされるの, {get_bill: {}}]
    - [ブレーカーがすぐ落ちるんで、30アンペアから40アンペアに上げたいです。, {change_amperage: {old: 30, new: 40}}]
    - [20アンペアに下げてもらえますか、今50なんですけど。, {change_amperage: {old: 50, new: 20}}]
    - [契約を60アンペアに。, {change_amperage: {new: 60}}]
    - [10分ぐらい前から真っ暗なんですけど、船橋って停電してます？, {outage_info: {area: 船橋}}]
    - [実家が宮崎市なんですが、電気は復旧しましたか, {outage_info: {area: 宮崎市}}]
    - [メーターの数字、4382でした。, {submit_reading: {value: 4382}}]
    - [昨日見た検針の値を登録して。1265.4です。, {submit_reading: {value: 1265.4, read_on: 2026-05-19}}]
    - [明日から入居なんで、電気つくようにしといてもらえます？, {start_service: {utility: electricity, from: 2026-05-21}}]
    - [電気、じゃなくてガスを、28日から使えるようにしてください。, {start_service: {utility: gas, from: 2026-05-28}}]
    - [6月10日から電気を開始で、あ、鍵もらうの9日だった、9日からで。, {start_service: {utility: electricity, from: 2026-06-09}}]
    - [日曜、いや月曜でガス止めてほしいんです。, {stop_service: {utility: gas, last_day: 2026-05-25}}]
    - [2月、あ、3月分の請求を見たいです。, {get_bill: {month: 3}}]
    - [料金の確認で、番号は88120、すみません88210です。, {get_bill: {customer_no: '88210'}}]
    - [40から50に、やっぱり60にアンペア変えてください。, {change_amperage: {old: 40, new: 60}}]
    - [世田谷区、間違えた、杉並区の停電状況は？, {outage_info: {area: 杉並区}}]
    - [指示数が907、あ違う、970です。, {submit_reading: {value: 970}}]
    - [30アンペアにしたいです、今が40、ごめんなさい今は50でした。, {change_amperage: {old: 50, new: 30}}]
    - [ガスを使い始めたいんですが。, 来月の3日からです。, {start_service: {utility: gas, from: 2026-06-03}}]
    - [25日で電気を解約します。, あ、やっぱり27日まで使います。, {stop_service: {utility: electricity, last_day: 2026-05-27}}]
    - [停電してるか調べて。, 松戸です。, {outage_info: {area: 松戸}}]
    - [1月の料金を教えてください。, お客様番号は601734です。, {get_bill: {month: 1, customer_no: '601734'}}]
    - [電気は30日で止めて、ガスは29日で止めてください。, {stop_service: {utility: electricity, last_day: 2026-05-30}}, {stop_service: {utility: gas, last_day: 2026-05-29}}]
    - [3月と4月の請求額、それぞれ教えて。, {get_bill: {month: 3}}, {get_bill: {month: 4}}]
    - [メーターは2210で登録して、あと契約を40アンペアにしてください。, {submit_reading: {value: 2210}}, {change_amperage: {new: 40}}]
    - [50アンペアに変更を、いや、基本料金上がるならやめときます。]
    - [月末でガスを止めるのは、まだしないでください。]
    - [最近ほんと電気代高いですよね。]
    - [ガスはもう先週開けてもらいました。]
    - [太陽光パネルって元が取れるんですかね？]
    - [去年の台風のときは3日も停電して大変でした。]
    - [水道の名義を変えたいんですけど。]
    - [エアコンはつけっぱなしのほうが安いって聞きました。]
- subject: removals
  tools:
    quote_move:
      about: [Estimate the price of a move., 引っ越し料金を見積もります。]
      effect: read
      takes:
        from: [string, Where the move starts, 現住所]
        to: [string, Where it ends, 引っ越し先]
        people?: [integer, Size of the household, 世帯人数]
        date?: [date, Moving day, 引っ越し日]
    book_move:
      about: [Book the removal van., 引っ越しを予約します。]
      effect: write
      takes:
        date: [date, Moving day, 作業日]
        slot?: [{morning: 午前便, afternoon: 午後便, any: フリー便}, Time of day, 時間帯]
        packing?: [boolean, Staff do the packing, 荷造りを任せるかどうか]
    reschedule_move:
      about: [Move a booking to another day., 予約の日程を変更します。]
      effect: write
      takes:
        old_date?: [date, Day now booked, 変更前の日]
        new_date: [date, Day wanted, 変更後の日]
    order_boxes:
      about: [Have cardboard boxes delivered., 段ボールを届けます。]
      effect: write
      takes:
        large?: [integer, Large boxes, 大の枚数]
        small?: [integer, Small boxes, 小の枚数]
    cancel_move:
      about: [Cancel a booking., 予約を取り消します。]
      effect: write
      takes:
        booking_id: [string, Booking number, 予約番号]
    truck_eta:
      about: [Where the van is and when it will arrive., トラックの現在地と到着予定を返します。]
      effect: read
      takes: {}
  requests:
    - [横浜から名古屋まで、2人だといくらぐらいですか？, {quote_move: {from: 横浜, to: 名古屋, people: 2}}]
    - [転勤で福岡に行くことになりまして、今は大宮なんですけど、見積もりお願いできますか。, {quote_move: {from: 大宮, to: 福岡}}]
    - [6月20日に、吉祥寺から三鷹、一人暮らしじゃなくなるんで費用を知りたい, {quote_move: {from: 吉祥寺, to: 三鷹, date: 2026-06-20}}]
    - [引っ越し代の概算を出してほしいんですが。, {quote_move: {}}]
    - [行き先は金沢、出発は京都、家族4人。お値段は？, {quote_move: {from: 京都, to: 金沢, people: 4}}]
    - [来週の土曜の午前便で予約します。, {book_move: {date: 2026-05-30, slot: morning}}]
    - [7月5日にお願いします。時間はいつでもいいです、荷造りもおまかせで。, {book_move: {date: 2026-07-05, slot: any, packing: true}}]
    - [6月13日の昼過ぎで申し込みたいです。梱包は自分でやります。, {book_move: {date: 2026-06-13, slot: afternoon, packing: false}}]
    - [6月6日の予約を、6月14日にずらせますか。, {reschedule_move: {old_date: 2026-06-06, new_date: 2026-06-14}}]
    - [新居の工事が2週間遅れてて、引っ越しを7月1日に延ばしたいんです。, {reschedule_move: {new_date: 2026-07-01}}]
    - [段ボール、大きいの10枚と小さいの15枚届けて。, {order_boxes: {large: 10, small: 15}}]
    - [本が300冊あって箱が足りないんで、小をあと8枚。, {order_boxes: {small: 8}}]
    - [予約番号MV3021、キャンセルでお願いします。, {cancel_move: {booking_id: 'MV3021'}}]
    - [転勤がなくなったので取り消したいんですけど, {cancel_move: {}}]
    - [トラック、今どのへんですか？, {truck_eta: {}}]
    - [9時って聞いてたんですけど、まだ来ないんですが。, {truck_eta: {}}]
    - [神戸から広島、いや岡山までの見積もりを。, {quote_move: {from: 神戸, to: 岡山}}]
    - [千葉から仙台で3人、あ、出発は柏でした。いくらですか。, {quote_move: {from: 柏, to: 仙台, people: 3}}]
    - [札幌から函館、2人、じゃなくて3人で見積もって。, {quote_move: {from: 札幌, to: 函館, people: 3}}]
    - [6月7日の午後便、やっぱり午前便で予約してください。, {book_move: {date: 2026-06-07, slot: morning}}]
    - [27日、あ違う、28日に引っ越しお願いします、荷造りなしで。, {book_move: {date: 2026-05-28, packing: false}}]
    - [日程を6月2日から6月9日、いえ、10日に変えてください。, {reschedule_move: {old_date: 2026-06-02, new_date: 2026-06-10}}]
    - [箱は大を5枚、小を5枚、うーん、大は7枚にしとこう。, {order_boxes: {large: 7, small: 5}}]
    - [キャンセルしたいのが、予約の4408、間違えました、4480です。, {cancel_move: {booking_id: '4480'}}]
    - [大きい箱を20、大きい箱を12枚ください。, {order_boxes: {large: 12}}]
    - [静岡から引っ越すんですけど、料金を知りたくて。, 浜松です。, {quote_move: {from: 静岡, to: 浜松}}]
    - [6月21日で予約お願いします。, あ、荷造りもお願いしたいです。, {book_move: {date: 2026-06-21, packing: true}}]
    - [引っ越しを来週の日曜に変更して。, ごめん、土曜だった。, {reschedule_move: {new_date: 2026-05-30}}]
    - [予約をキャンセルしたいです。, Hの2275です。, {cancel_move: {booking_id: 'H2275'}}]
    - [6月27日の午前で予約して、段ボールの大を10枚送ってください。, {book_move: {date: 2026-06-27, slot: morning}}, {order_boxes: {large: 10}}]
    - [東京から長野と、東京から松本で、それぞれ見積もり出して。, {quote_move: {from: 東京, to: 長野}}, {quote_move: {from: 東京, to: 松本}}]
    - [日にちを6月18日に変えて、あと小さい箱を6枚追加で。, {reschedule_move: {new_date: 2026-06-18}}, {order_boxes: {small: 6}}]
    - [段ボールを10枚、あ、スーパーでもらってくるからいいや。]
    - [30日で予約しようと思ったんですけど、やっぱりやめておきます。]
    - [引っ越しはこれで5回目なんですよ。]
    - [段ボールは昨日20枚届きました。]
    - [作業員さんに心付けって渡すものなんですか？]
    - [3月は料金が倍になるらしいですね。]
    - [ネット回線の工事を申し込みたいんだけど。]
    - [この前のスタッフの方、手際がよくて助かりました。]
- subject: dry cleaning
  tools:
    place_order:
      about: [Take in clothes for cleaning., クリーニングの注文を受け付けます。]
      effect: write
      takes:
        garment: [string, Kind of clothing, 品物]
        n?: [integer, Number of pieces, 点数]
        express?: [boolean, Same-day service, 特急仕上げかどうか]
        starch?: [{none: のりなし, light: 薄め, heavy: 硬め}, Starch, のり付け]
    price_of:
      about: [Give the price for cleaning an item., 品物ごとの料金を調べます。]
      effect: read
      takes:
        garment: [string, Kind of clothing, 品物]
    is_ready:
      about: [Check whether an order is finished., 仕上がり状況を確認します。]
      effect: read
      takes:
        tag: [string, Ticket number, 預かり票の番号]
    schedule_pickup:
      about: [Send a driver to collect laundry., 集荷を手配します。]
      effect: write
      takes:
        day: [date, Collection day, 集荷日]
        after?: [time, Earliest time, 何時以降]
        before?: [time, Latest time, 何時まで]
    add_note:
      about: [Leave an instruction for the cleaners., 工場への申し送りを追加します。]
      effect: write
      takes:
        tag?: [string, Ticket number, 預かり票の番号]
        text: [string, The instruction, 内容]
  requests:
    - [ワイシャツ5枚、のりは硬めでお願いします。, {place_order: {garment: ワイシャツ, n: 5, starch: heavy}}]
    - [明日お葬式なんで、礼服を特急で。, {place_order: {garment: 礼服, express: true}}]
    - [冬物のコートを2着出したいんですけど、急ぎじゃないです。, {place_order: {garment: コート, n: 2, express: false}}]
    - [ブラウス三枚、のり付けしないで, {place_order: {garment: ブラウス, n: 3, starch: none}}]
    - [クリーニングに出したいものがあるんですが。, {place_order: {}}]
    - [ダウンジャケットっておいくらですか？, {price_of: {garment: ダウンジャケット}}]
    - [5年しまいっぱなしの着物、洗うと高いですかね, {price_of: {garment: 着物}}]
    - [ネクタイの値段。, {price_of: {garment: ネクタイ}}]
    - [伝票の0417、もうできてます？, {is_ready: {tag: '0417'}}]
    - [月曜に出したやつ、取りに行っていいですか。番号はCの208です。, {is_ready: {tag: 'C208'}}]
    - [仕上がってるか確認したいんですけど, {is_ready: {}}]
    - [金曜の18時以降に取りに来てもらえますか。, {schedule_pickup: {day: 2026-05-22, after: '18:00'}}]
    - [集荷、明日の10時から12時の間で。, {schedule_pickup: {day: 2026-05-21, after: '10:00', before: '12:00'}}]
    - [土曜は出かけるんで、11時までに集荷に来てほしいです。, {schedule_pickup: {day: 2026-05-23, before: '11:00'}}]
    - [6632番に、右の袖にワインのシミがありますって伝えてください。, {add_note: {tag: '6632', text: 右の袖にワインのシミがあります}}]
    - [ボタンが取れかけているので注意、と申し送りしておいて。, {add_note: {text: ボタンが取れかけているので注意}}]
    - [スーツを2着、いや3着お願いします。, {place_order: {garment: スーツ, n: 3}}]
    - [セーター、じゃなくてカーディガンを1枚、今日中に仕上げてください。, {place_order: {garment: カーディガン, n: 1, express: true}}]
    - [シャツ4枚のり硬めで、あ、やっぱり薄めで。, {place_order: {garment: シャツ, n: 4, starch: light}}]
    - [毛布、あ、羽毛布団の料金を教えてください。, {price_of: {garment: 羽毛布団}}]
    - [1953、ごめんなさい、1935はできあがってますか。, {is_ready: {tag: '1935'}}]
    - [木曜、違った、金曜の3時以降に集荷お願い。, {schedule_pickup: {day: 2026-05-22, after: '15:00'}}]
    - [日曜の2時から4時で集荷を、あ、5時までなら大丈夫です。, {schedule_pickup: {day: 2026-05-24, after: '14:00', before: '17:00'}}]
    - [折り目はつけないでってメモして、番号は2280、いや2208。, {add_note: {tag: '2208', text: 折り目はつけないで}}]
    - [スカートを特急で、あ、特急じゃなくていいです、普通で。, {place_order: {garment: スカート, express: false}}]
    - [ズボンをお願いします。, 2本です。, {place_order: {garment: ズボン, n: 2}}]
    - [集荷に来てほしいんですけど。, 来週の火曜で。, {schedule_pickup: {day: 2026-05-26}}]
    - [カーテンっていくら？, あ、じゃなくてラグ。, {price_of: {garment: ラグ}}]
    - [できてるかどうか見てもらえますか。, 8804です。, {is_ready: {tag: '8804'}}]
    - [ワイシャツ3枚とジャケット1着、お願いします。, {place_order: {garment: ワイシャツ, n: 3}}, {place_order: {garment: ジャケット, n: 1}}]
    - [浴衣の料金と、5127が仕上がってるか教えて。, {price_of: {garment: 浴衣}}, {is_ready: {tag: '5127'}}]
    - [制服を1着出したいので、明日の9時以降に集荷もお願いします。, {place_order: {garment: 制服, n: 1}}, {schedule_pickup: {day: 2026-05-21, after: '09:00'}}]
    - [明日集荷に、あ、通り道なんで自分で持っていきます、大丈夫です。]
    - [マフラーも出そうかな、いや、今回はいいです。]
    - [この前のシミ、きれいに落ちててびっくりしました。]
    - [スーツは今朝受け取りました。]
    - [ドライクリーニングって水を使わないんですか？]
    - [衣替えって面倒ですよね。]
    - [靴のかかとの修理を予約したいんですが。]
    - [うちの洗濯機、もう12年使ってるんです。]
- subject: vet and pet hotel
  tools:
    book_exam:
      about: [Book a visit to the vet., 診察を予約します。]
      effect: write
      takes:
        pet: [string, 'Pet''s name', ペットの名前]
        date: [date, Day, 受診日]
        time?: [time, Time, 時刻]
        symptom?: [string, What is wrong, 症状]
    book_boarding:
      about: [Reserve a stay at the pet hotel., ペットホテルを予約します。]
      effect: write
      takes:
        species?: [{dog: 犬, cat: 猫, rabbit: うさぎ, bird: 鳥}, Animal, 動物の種類]
        start: [date, Drop-off day, 預ける日]
        end?: [date, Collection day, 迎えの日]
        walks?: [boolean, Include walks, 散歩を付けるかどうか]
    vaccine_history:
      about: ['Show a pet''s vaccinations.', ワクチンの接種歴を表示します。]
      effect: read
      takes:
        pet: [string, 'Pet''s name', ペットの名前]
    grooming_price:
      about: [Price of a trim., トリミング料金を調べます。]
      effect: read
      takes:
        breed: [string, Breed, 犬種]
        kg?: [number, Body weight, 体重]
    cancel_visit:
      about: [Cancel a booked visit., 診察の予約を取り消します。]
      effect: write
      takes:
        date: [date, Day of the visit, 予約日]
    night_clinic:
      about: [Find the emergency clinic on duty tonight., 夜間救急の当番病院を案内します。]
      effect: read
      takes: {}
  requests:
    - [うちのモカを明日の10時に診てもらえますか。, {book_exam: {pet: モカ, date: 2026-05-21, time: '10:00'}}]
    - [おとといから下痢で、今日連れて行きたいんです。名前はこたろうです。, {book_exam: {pet: こたろう, date: 2026-05-20, symptom: 下痢}}]
    - [土曜の4時半、レオの診察。症状は咳です。, {book_exam: {pet: レオ, date: 2026-05-23, time: '16:30', symptom: 咳}}]
    - [診察の予約を取りたいんですけど, {book_exam: {}}]
    - [6月5日から8日まで猫を預かってほしいんですが。, {book_boarding: {species: cat, start: 2026-06-05, end: 2026-06-08}}]
    - [沖縄に行くので、来週の金曜からワンちゃんのお泊まりお願いします、お散歩付きで。, {book_boarding: {species: dog, start: 2026-05-29, walks: true}}]
    - [お迎えは月曜、預けるのは土曜で、インコなんですけどホテル取れますか, {book_boarding: {species: bird, start: 2026-05-23, end: 2026-05-25}}]
    - [犬を明日から預けたいです。もう14歳なんで散歩はなしで。, {book_boarding: {species: dog, start: 2026-05-21, walks: false}}]
    - [マロンって最後に注射打ったのいつでしたっけ？, {vaccine_history: {pet: マロン}}]
    - [ドッグランに出すんで、ソラの接種記録を確認したい。, {vaccine_history: {pet: ソラ}}]
    - [トイプードルのカットっていくらですか、3.2キロです。, {grooming_price: {breed: トイプードル, kg: 3.2}}]
    - [柴犬のトリミング代, {grooming_price: {breed: 柴犬}}]
    - [元気になったんで、金曜の診察はキャンセルで。, {cancel_visit: {date: 2026-05-22}}]
    - [26日の予約、行けなくなっちゃいました。, {cancel_visit: {date: 2026-05-26}}]
    - [こんな時間なんですけど、今開いてる病院ありますか！, {night_clinic: {}}]
    - [夜中に何かあったら、どこに行けばいいですか。, {night_clinic: {}}]
    - [ココ、じゃなくてナナの診察を明日お願いします。, {book_exam: {pet: ナナ, date: 2026-05-21}}]
    - [月曜の9時、いや9時半に、むぎを診てください。, {book_exam: {pet: むぎ, date: 2026-05-25, time: '09:30'}}]
    - [チョコの診察を木曜の11時に。あ、木曜は仕事だ、金曜で。, {book_exam: {pet: チョコ, date: 2026-05-22, time: '11:00'}}]
    - [うさぎを7月18日から20日、あ違う、21日まで預けたいです。, {book_boarding: {species: rabbit, start: 2026-07-18, end: 2026-07-21}}]
    - [6月1日から3日まで犬のホテルを、すみません、預けるのは2日からでした。, {book_boarding: {species: dog, start: 2026-06-02, end: 2026-06-03}}]
    - [ハナ、間違えた、リンのワクチン履歴見せて。, {vaccine_history: {pet: リン}}]
    - [チワワで4キロ、いや2.8キロだ、トリミングいくら？, {grooming_price: {breed: チワワ, kg: 2.8}}]
    - [明日の、えっと、あさっての予約を取り消してください。, {cancel_visit: {date: 2026-05-22}}]
    - [マルチーズ、というかシーズーですね、カット料金は。, {grooming_price: {breed: シーズー}}]
    - [ルルを診てほしいんですけど。, 来週の水曜がいいです。, {book_exam: {pet: ルル, date: 2026-05-27}}]
    - [猫を28日から預けます。, 迎えは31日です。, {book_boarding: {species: cat, start: 2026-05-28, end: 2026-05-31}}]
    - [明日の5時にベルの診察を。, やっぱり6時で。, {book_exam: {pet: ベル, date: 2026-05-21, time: '18:00'}}]
    - [予防接種の記録を見たいです。, きなこです。, {vaccine_history: {pet: きなこ}}]
    - [ミミとクロのワクチン歴をお願いします。, {vaccine_history: {pet: ミミ}}, {vaccine_history: {pet: クロ}}]
    - [明日の予約は取り消して、土曜の10時にポチの診察を入れてください。, {cancel_visit: {date: 2026-05-21}}, {book_exam: {pet: ポチ, date: 2026-05-23, time: '10:00'}}]
    - [6月12日から犬を預けたいのと、コーギーのトリミング料金も知りたいです。, {book_boarding: {species: dog, start: 2026-06-12}}, {grooming_price: {breed: コーギー}}]
    - [週末に猫を預け、あ、母が見てくれるそうなんで結構です。]
    - [金曜の診察はキャンセルしないでくださいね。]
    - [うちの子、病院の前に来ると動かなくなるんです。]
    - [狂犬病の注射は4月に済ませました。]
    - [猫ってなんで箱に入りたがるんでしょうね。]
    - [モカは来月で7歳になります。]
    - [子犬を買えるお店を探してほしいんですけど。]
    - [先生にはいつもよくしていただいて。]
- subject: florist
  tools:
    order_bouquet:
      about: [Order flowers., 花を注文します。]
      effect: write
      takes:
        style: [{bouquet: 花束, arrangement: アレンジメント, potted: 鉢植え, stand: スタンド花}, Form, 形]
        budget_jpy?: [integer, Budget in yen, 予算]
        color?: [string, Main colour, 色味]
        deliver_on?: [date, Delivery day, お届け日]
    attach_card:
      about: [Add a message card., メッセージカードを付けます。]
      effect: write
      takes:
        to?: [string, Recipient, 宛名]
        from?: [string, Sender, 贈り主]
        message?: [string, Words on the card, 文面]
    flower_stock:
      about: [Check whether a flower is in the shop., 花の在庫を調べます。]
      effect: read
      takes:
        flower: [string, Name of the flower, 花の名前]
        stems?: [integer, Stems needed, 必要な本数]
    track_delivery:
      about: [Track a flower delivery., 配達状況を確認します。]
      effect: read
      takes:
        order_no: [string, Order number, 注文番号]
    in_season:
      about: [List the flowers that are in season., 今が旬の花を紹介します。]
      effect: read
      takes: {}
  requests:
    - [5000円くらいで花束を作ってほしいんですけど。, {order_bouquet: {style: bouquet, budget_jpy: 5000}}]
    - [母が70になるので、ピンクのアレンジメントを土曜に届けてください。, {order_bouquet: {style: arrangement, color: ピンク, deliver_on: 2026-05-23}}]
    - [開店祝いのスタンド花、予算は2万円、6月1日着で。, {order_bouquet: {style: stand, budget_jpy: 20000, deliver_on: 2026-06-01}}]
    - [ブーケひとつ、白で、三千円, {order_bouquet: {style: bouquet, color: 白, budget_jpy: 3000}}]
    - [長く楽しめるように鉢のお花を贈りたいです、明日届くように。, {order_bouquet: {style: potted, deliver_on: 2026-05-21}}]
    - [お花を注文したいんですが。, {order_bouquet: {}}]
    - [カードに、お誕生日おめでとうって書いてください。, {attach_card: {message: お誕生日おめでとう}}]
    - [宛名は森田さん、贈り主は営業部一同でカードを付けて。, {attach_card: {to: 森田, from: 営業部一同}}]
    - [健太から由美へ、いつもありがとう、というメッセージを添えたいです。, {attach_card: {to: 由美, from: 健太, message: いつもありがとう}}]
    - [ひまわりってもう入ってます？, {flower_stock: {flower: ひまわり}}]
    - [結婚12年目なんで、バラを12本欲しいんですけど、ありますか。, {flower_stock: {flower: バラ, stems: 12}}]
    - [かすみ草置いてる？, {flower_stock: {flower: かすみ草}}]
    - [注文番号F7710、もう先方に届きましたか。, {track_delivery: {order_no: 'F7710'}}]
    - [午前中に着くはずのお花がまだみたいで。番号は39015です。, {track_delivery: {order_no: '39015'}}]
    - [今の時期って何がきれいですか？, {in_season: {}}]
    - [季節のお花を教えてください, {in_season: {}}]
    - [花束を4000円、いや6000円でお願いします。, {order_bouquet: {style: bouquet, budget_jpy: 6000}}]
    - [黄色、じゃなくてオレンジのアレンジメントを金曜に。, {order_bouquet: {style: arrangement, color: オレンジ, deliver_on: 2026-05-22}}]
    - [8000円で花束を、あ、花瓶がないかもしれないからアレンジメントにします。, {order_bouquet: {style: arrangement, budget_jpy: 8000}}]
    - [鉢植えを25日に届けて、1万円で。あ、ごめんなさい24日でした。, {order_bouquet: {style: potted, deliver_on: 2026-05-24, budget_jpy: 10000}}]
    - [カードの宛名は西村様、間違えた、西川様で。, {attach_card: {to: 西川}}]
    - [お疲れさまでした、いや、お世話になりましたってカードに入れて。, {attach_card: {message: お世話になりました}}]
    - [ユリ、あ違う、カサブランカは5本ありますか。, {flower_stock: {flower: カサブランカ, stems: 5}}]
    - [ガーベラ20本、やっぱり30本、在庫あります？, {flower_stock: {flower: ガーベラ, stems: 30}}]
    - [配達状況を、6218、6281番です。, {track_delivery: {order_no: '6281'}}]
    - [花束をお願いしたいです。, 予算は7000円で、紫っぽく。, {order_bouquet: {style: bouquet, budget_jpy: 7000, color: 紫}}]
    - [アレンジメントを明日届けて。, あ、あさってのほうがいいです。, {order_bouquet: {style: arrangement, deliver_on: 2026-05-22}}]
    - [メッセージカードも付けられますか。, 早く元気になってね、で。, {attach_card: {message: 早く元気になってね}}]
    - [お花が届いたか知りたいんですが。, Bの4402です。, {track_delivery: {order_no: 'B4402'}}]
    - [赤の花束を5000円で、それと合格おめでとうってカードも。, {order_bouquet: {style: bouquet, color: 赤, budget_jpy: 5000}}, {attach_card: {message: 合格おめでとう}}]
    - [芍薬とあじさい、ありますか？, {flower_stock: {flower: 芍薬}}, {flower_stock: {flower: あじさい}}]
    - [旬の花を教えて。あと注文1187の配達状況も。, {in_season: {}}, {track_delivery: {order_no: '1187'}}]
    - [花束を3000円で、うーん、やっぱりお菓子にするのでいいです。]
    - [カードは付けなくていいです。]
    - [母の日のカーネーション、すごく喜んでました。]
    - [切り花って毎日水を替えたほうがいいんですか。]
    - [青いバラの花言葉って何でしたっけ？]
    - [庭のチューリップが今年は30本も咲いたんですよ。]
    - [レストランを7時に予約して。]
    - [さっき花束を受け取りました、ありがとうございます。]
- subject: bakery and cakes
  tools:
    reserve_cake:
      about: [Reserve a whole cake., ホールケーキを予約します。]
      effect: write
      takes:
        flavor: [{shortcake: ショートケーキ, chocolate: チョコレート, cheese: チーズケーキ, fruit_tart: フルーツタルト}, Kind of cake, 種類]
        size?: [integer, Size number, 号数]
        pickup: [date, Collection day, 受取日]
        candles?: [integer, Number of candles, ろうそくの本数]
        plate?: [string, Words on the plate, プレートの文字]
    hold_bread:
      about: [Put bread aside., パンを取り置きします。]
      effect: write
      takes:
        item: [string, Which bread, 商品名]
        qty: [integer, How many, 個数]
        sliced?: [boolean, Slice it, スライスするかどうか]
        until?: [time, Hold until, 取りに来る時刻]
    next_batch:
      about: [When something next comes out of the oven., 次の焼き上がり時刻を調べます。]
      effect: read
      takes:
        item: [string, Which bread, 商品名]
    allergens:
      about: [List the allergens in a product., 商品のアレルギー物質を調べます。]
      effect: read
      takes:
        product: [string, Product, 商品]
    cancel_reservation:
      about: [Cancel a cake or bread reservation., 予約を取り消します。]
      effect: write
      takes:
        name: [string, Name it is under, 予約者名]
    todays_specials:
      about: ['Today''s recommended items.', 本日のおすすめを返します。]
      effect: read
      takes: {}
  requests:
    - [土曜日にショートケーキの5号を予約したいです。, {reserve_cake: {flavor: shortcake, size: 5, pickup: 2026-05-23}}]
    - [息子の誕生日で、6月2日にチョコのホールを、ろうそく7本付けてください。, {reserve_cake: {flavor: chocolate, pickup: 2026-06-02, candles: 7}}]
    - [フルーツタルト6号、受け取りは明日、プレートはパパおめでとうで。, {reserve_cake: {flavor: fruit_tart, size: 6, pickup: 2026-05-21, plate: パパおめでとう}}]
    - [いちごと生クリームのやつ、ホールで頼めますか、来週の日曜に, {reserve_cake: {flavor: shortcake, pickup: 2026-05-31}}]
    - [バースデーケーキの予約をお願いしたいんですけど。, {reserve_cake: {}}]
    - [食パン2斤、スライスして取っといてください。, {hold_bread: {item: 食パン, qty: 2, sliced: true}}]
    - [クロワッサンを6個、5時に取りに行くので残しておいてもらえます？, {hold_bread: {item: クロワッサン, qty: 6, until: '17:00'}}]
    - [バゲット一本取り置きで。切らなくていいです。, {hold_bread: {item: バゲット, qty: 1, sliced: false}}]
    - [メロンパンって次いつ焼けますか？, {next_batch: {item: メロンパン}}]
    - [さっき11時に行ったら売り切れてたんですけど、塩パンはまた出ます？, {next_batch: {item: 塩パン}}]
    - [カレーパンの焼き上がり時間, {next_batch: {item: カレーパン}}]
    - [3歳の子が卵だめなんですけど、ロールパンって大丈夫ですか。, {allergens: {product: ロールパン}}]
    - [モンブランにナッツは入ってますか, {allergens: {product: モンブラン}}]
    - [岡本で予約してたケーキ、取り消してください。, {cancel_reservation: {name: 岡本}}]
    - [今日のおすすめは？, {todays_specials: {}}]
    - [何か今日だけのパンってあります？, {todays_specials: {}}]
    - [チーズケーキの4号、いや5号を金曜に。, {reserve_cake: {flavor: cheese, size: 5, pickup: 2026-05-22}}]
    - [チョコレート、じゃなくてタルトを、28日受け取りで予約します。, {reserve_cake: {flavor: fruit_tart, pickup: 2026-05-28}}]
    - [ショートケーキを日曜に、ろうそくは4本、あ、5歳になるんだった、5本で。, {reserve_cake: {flavor: shortcake, pickup: 2026-05-24, candles: 5}}]
    - [あんパンをみっつ、やっぱりよっつ取り置きして。, {hold_bread: {item: あんパン, qty: 4}}]
    - [ベーグル4個を3時まで、すみません、4時まで取っておいてください。, {hold_bread: {item: ベーグル, qty: 4, until: '16:00'}}]
    - [クリームパン、間違えた、チョココロネを2つキープで。, {hold_bread: {item: チョココロネ, qty: 2}}]
    - [フォカッチャ、あ違う、カンパーニュは何時に焼き上がりますか。, {next_batch: {item: カンパーニュ}}]
    - [プリン、いえシュークリームのアレルギー表示を教えて。, {allergens: {product: シュークリーム}}]
    - [予約のキャンセルを。名前は青木、あ、旧姓の白石で取ってました。, {cancel_reservation: {name: 白石}}]
    - [チーズケーキをホールで予約したいです。, 26日に取りに行きます。, {reserve_cake: {flavor: cheese, pickup: 2026-05-26}}]
    - [明日チョコレートケーキの6号を。, プレートに、祝ご退職って入れてください。, {reserve_cake: {flavor: chocolate, size: 6, pickup: 2026-05-21, plate: 祝ご退職}}]
    - [くるみパン3個取っておいて。, あ、5個にして。, {hold_bread: {item: くるみパン, qty: 5}}]
    - [予約を取り消したいんですが。, 長谷川です。, {cancel_reservation: {name: 長谷川}}]
    - [食パン1斤とスコーン4個、取り置きお願いします。, {hold_bread: {item: 食パン, qty: 1}}, {hold_bread: {item: スコーン, qty: 4}}]
    - [今日のおすすめと、明太フランスの焼き上がりを教えてください。, {todays_specials: {}}, {next_batch: {item: 明太フランス}}]
    - [土曜にタルトを予約して、あとマドレーヌのアレルゲンも知りたいです。, {reserve_cake: {flavor: fruit_tart, pickup: 2026-05-23}}, {allergens: {product: マドレーヌ}}]
    - [クロワッサン2個取り置き、あ、もうお店の前なんでいいです。]
    - [日曜のケーキの予約は、まだ入れないでおいてください。]
    - [ここのカレーパン、週に3回は食べてます。]
    - [ケーキはさっき主人が受け取りました。]
    - [パンって冷凍すると何日もつんですか？]
    - [前を通るといい匂いがするんですよね。]
    - [アルバイトの面接を申し込みたいんですけど。]
    - [小麦も値上がりして大変ですね。]
