# Model-written and model-labelled.
- subject: bank
  tools:
    get_balance:
      about: [Get an account's balance., 口座の残高を照会します。]
      effect: read
      takes:
        account?: [{ordinary: 普通預金, fixed: 定期預金, foreign: 外貨預金}, Which account, 口座の種類]
    send_money:
      about: [Transfer money to someone., 指定した相手に振り込みます。]
      effect: write
      takes:
        payee: [string, Who is paid, 振込先]
        amount_jpy: [integer, Amount in yen, 振込金額]
        date?: [date, Day to send it, 振込日]
        memo?: [string, Note on the transfer, 摘要]
    list_transactions:
      about: [List deposits and withdrawals., 入出金明細を表示します。]
      effect: read
      takes:
        since?: [date, First day, 開始日]
        until?: [date, Last day, 終了日]
    find_atm:
      about: [Find a cash machine., ATMを探します。]
      effect: read
      takes:
        near: [string, Place to search around, 場所]
    set_daily_limit:
      about: [Change the daily withdrawal limit., 一日の引き出し限度額を変更します。]
      effect: write
      takes:
        limit: [integer, New limit in yen, 新しい限度額]
  requests:
    - [今、口座にいくら入ってる？, {get_balance: {}}]
    - [定期の残高を教えていただけますか。, {get_balance: {account: fixed}}]
    - [25日に引き落としがあるんだけど、普通口座の残りどのくらい, {get_balance: {account: ordinary}}]
    - [鈴木さんに3万円振り込んで。, {send_money: {payee: 鈴木, amount_jpy: 30000}}]
    - [8万5000円を青葉不動産へ、27日付けで送金をお願いします。, {send_money: {payee: 青葉不動産, amount_jpy: 85000, date: 2026-05-27}}]
    - [4人で割り勘したんで、西村くんに4200円送っといて, {send_money: {payee: 西村, amount_jpy: 4200}}]
    - [振込先は山下商店、金額は十二万円、摘要は5月分仕入れで。, {send_money: {payee: 山下商店, amount_jpy: 120000, memo: 5月分仕入れ}}]
    - [息子に仕送りしたいんですけど。, {send_money: {payee: 息子}}]
    - [明日1万円振り込んでおいてください、入学祝いってメモ付けて、姪に。, {send_money: {payee: 姪, amount_jpy: 10000, date: 2026-05-21, memo: 入学祝い}}]
    - [5月1日から5月15日までの明細が見たいです。, {list_transactions: {since: 2026-05-01, until: 2026-05-15}}]
    - [おととい以降、何か入金あった？, {list_transactions: {since: 2026-05-18}}]
    - [最近のお金の出入り, {list_transactions: {}}]
    - [錦糸町の近くでお金おろせるとこある？, {find_atm: {near: 錦糸町}}]
    - [ATMどこですか、仙台駅のあたりで。, {find_atm: {near: 仙台駅}}]
    - [詐欺が怖いので、一日におろせる額を20万円までにしてください。, {set_daily_limit: {limit: 200000}}]
    - [限度額、今の50万から100万に上げたい。, {set_daily_limit: {limit: 1000000}}]
    - [加藤さんに5000円、いや6000円振り込んで。, {send_money: {payee: 加藤, amount_jpy: 6000}}]
    - [2万円を斉藤さんに送ってください。あ、違います、斉藤さんじゃなくて内藤さん。, {send_money: {payee: 内藤, amount_jpy: 20000}}]
    - [管理組合への1万5000円、今日、やっぱり来週の月曜に振り込みで。, {send_money: {payee: 管理組合, amount_jpy: 15000, date: 2026-05-25}}]
    - [母に、母にね、3万、3万5000円送金して, {send_money: {payee: 母, amount_jpy: 35000}}]
    - [普通預金、じゃなかった、外貨のほうの残高。, {get_balance: {account: foreign}}]
    - [4月1日から、あ、4月10日から昨日までの取引を出して。, {list_transactions: {since: 2026-04-10, until: 2026-05-19}}]
    - [明細を5月7日から5月12日まで。ごめんなさい、終わりは5月14日でした。, {list_transactions: {since: 2026-05-07, until: 2026-05-14}}]
    - [立川、ううん国分寺のATMを探して。, {find_atm: {near: 国分寺}}]
    - [引き出しの上限を30万、ではなくて10万円に。, {set_daily_limit: {limit: 100000}}]
    - [松本さんに振り込みをしたいです。, 7800円です。, {send_money: {payee: 松本, amount_jpy: 7800}}]
    - [4万円送金して。, 大家さんに。, {send_money: {payee: 大家, amount_jpy: 40000}}]
    - [井上さんに9000円お願い。, あ、金額1万1000円だった。, {send_money: {payee: 井上, amount_jpy: 11000}}]
    - [残高教えて。, 定期のほう。, {get_balance: {account: fixed}}]
    - [兄に1万円、妹に5000円振り込んでください。, {send_money: {payee: 兄, amount_jpy: 10000}}, {send_money: {payee: 妹, amount_jpy: 5000}}]
    - [普通預金の残高と、昨日からの明細をお願いします。, {get_balance: {account: ordinary}}, {list_transactions: {since: 2026-05-19}}]
    - [限度額を40万円にして、それから町田のATMの場所教えて。, {set_daily_limit: {limit: 400000}}, {find_atm: {near: 町田}}]
    - [清水さんに2万円振り込んで。いや、手渡しするからやっぱりいい。]
    - [吉田さんへの5万円は、まだ送らないでください。]
    - [家賃は昨日もう振り込みました。]
    - [利息って本当に雀の涙ですよね。]
    - [一万円札の肖像って誰だっけ？]
    - [毎月3万ずつ貯められたらいいんだけどねえ]
    - [美容院の予約を取って。]
    - [窓口の方にはいつもお世話になっております。]
- subject: credit card
  tools:
    get_statement:
      about: [Get the amount billed for a month., 月ごとの請求額を確認します。]
      effect: read
      takes:
        month?: [integer, Month from 1 to 12, 請求月]
    freeze_card:
      about: [Block a card., カードの利用を停止します。]
      effect: write
      takes:
        last4?: [string, Last four digits, カード番号の下4桁]
        reason?: [{lost: 紛失, stolen: 盗難}, Why it is blocked, 停止理由]
        reissue?: [boolean, Send a new card, 再発行するかどうか]
    unfreeze_card:
      about: [Unblock a card., カードの利用停止を解除します。]
      effect: write
      takes:
        last4?: [string, Last four digits, カード番号の下4桁]
    dispute_charge:
      about: [Dispute a charge., 身に覚えのない請求の調査を依頼します。]
      effect: write
      takes:
        merchant: [string, Shop on the statement, 利用店名]
        amt?: [integer, Amount charged, 請求金額]
        charged_on?: [date, Day of the charge, 利用日]
    split_payment:
      about: [Turn a purchase into instalments., 支払いを分割払いに変更します。]
      effect: write
      takes:
        times: [integer, Number of instalments, 分割回数]
        merchant?: [string, Where it was bought, 利用店名]
    available_credit:
      about: [Show how much more can be spent., 利用可能額を表示します。]
      effect: read
      takes: {}
  requests:
    - [6月の請求っていくらになってますか。, {get_statement: {month: 6}}]
    - [次の引き落とし額教えて, {get_statement: {}}]
    - [家計簿つけてて、三月分のカード代が知りたいんだけど。, {get_statement: {month: 3}}]
    - [財布を落としちゃって、カードをすぐ止めてください！, {freeze_card: {reason: lost}}]
    - [末尾4417のカードがすられました。止めて、新しいのも送ってください。, {freeze_card: {last4: '4417', reason: stolen, reissue: true}}]
    - [再発行はしなくていいので、8820のカードを一旦使えないようにして。, {freeze_card: {last4: '8820', reissue: false}}]
    - [カード見つかったので、また使えるようにしてもらえますか, {unfreeze_card: {}}]
    - [ロック解除、下4桁は0392。, {unfreeze_card: {last4: '0392'}}]
    - [サクラ電機から2万9800円の請求が来てるんですが、買った覚えがありません。, {dispute_charge: {merchant: サクラ電機, amt: 29800}}]
    - [おとといのネットモールの利用、私じゃないです。調べてください。, {dispute_charge: {merchant: ネットモール, charged_on: 2026-05-18}}]
    - [明細に知らない支払いがあるんですけど, {dispute_charge: {}}]
    - [丸井で使った分、6回払いにできます？, {split_payment: {merchant: 丸井, times: 6}}]
    - [18万は一括だときついので12回に分けて。, {split_payment: {times: 12}}]
    - [あとから分割にしたいんですが。, {split_payment: {}}]
    - [このカード、あといくら使える？, {available_credit: {}}]
    - [来週ハワイに行くんで、枠がどれだけ残ってるか確認したくて。, {available_credit: {}}]
    - [4月、じゃなくて5月の請求額は？, {get_statement: {month: 5}}]
    - [1156、あ、1165のカードを止めて。, {freeze_card: {last4: '1165'}}]
    - [カードをなくして、いや、盗まれたんです、停止してください。, {freeze_card: {reason: stolen}}]
    - [7703を止めて再発行も。あー、やっぱり再発行は待ってください。, {freeze_card: {last4: '7703', reissue: false}}]
    - [5521を停止、間違えた、停止の解除をお願いします。, {unfreeze_card: {last4: '5521'}}]
    - [スター商会の4500円、違う、5400円の請求に心当たりがないです。, {dispute_charge: {merchant: スター商会, amt: 5400}}]
    - [昨日の、いえ先週の金曜のゲームストアの決済、不正利用だと思います, {dispute_charge: {merchant: ゲームストア, charged_on: 2026-05-15}}]
    - [3回、うーん、やっぱり10回払いに変更して。, {split_payment: {times: 10}}]
    - [高島屋の分を5回払いに。すみません、伊勢丹でした。, {split_payment: {merchant: 伊勢丹, times: 5}}]
    - [カードを止めたいです。, 下4桁は6048です。, {freeze_card: {last4: '6048'}}]
    - [ヤマダの買い物を分割にして。, 24回で。, {split_payment: {merchant: ヤマダ, times: 24}}]
    - [2月の請求額を見せて。, ごめん、1月。, {get_statement: {month: 1}}]
    - [9800円の身に覚えのない請求があります。, トラベルワンっていう会社です。, {dispute_charge: {merchant: トラベルワン, amt: 9800}}]
    - [3309のカードを止めて、ミライ通販の請求も調査してください。, {freeze_card: {last4: '3309'}}, {dispute_charge: {merchant: ミライ通販}}]
    - [5月の支払額と、残りの利用枠を教えて。, {get_statement: {month: 5}}, {available_credit: {}}]
    - [2214は解除して、9087のほうを止めて。, {unfreeze_card: {last4: '2214'}}, {freeze_card: {last4: '9087'}}]
    - [カード止めて、あっ、ポケットにあった。何でもないです。]
    - [6回払いにしようかと思いましたが、変更しないでおきます。]
    - [先月は20万も使っちゃって反省してる。]
    - [新しいカード、昨日届きました。]
    - [クレジットカードって誰が発明したの？]
    - [父はいまだに現金しか使わないんですよ]
    - [京都の天気はどう？]
    - [このデザイン、気に入ってるんだ。]
- subject: stocks and currency
  tools:
    get_quote:
      about: [Get a share price., 株価を取得します。]
      effect: read
      takes:
        symbol: [string, Company or ticker, 銘柄]
    place_trade:
      about: [Buy or sell shares., 株式の売買注文を出します。]
      effect: write
      takes:
        symbol: [string, Company or ticker, 銘柄]
        side: [{buy: 買い, sell: 売り}, Buy or sell, 売買区分]
        shares: [integer, Number of shares, 株数]
        limit_price?: [number, Limit price, 指値]
    convert_currency:
      about: [Convert between currencies., 通貨を換算します。]
      effect: read
      takes:
        amount?: [number, Amount to convert, 金額]
        from: [{JPY: 円, USD: ドル, EUR: ユーロ, KRW: ウォン, GBP: ポンド}, Source currency, 換算元の通貨]
        to: [{JPY: 円, USD: ドル, EUR: ユーロ, KRW: ウォン, GBP: ポンド}, Target currency, 換算先の通貨]
    price_alert:
      about: [Notify when a price crosses a level., 株価が指定の値を超えたら通知します。]
      effect: write
      takes:
        symbol: [string, Company or ticker, 銘柄]
        above?: [number, Upper level, 上限価格]
        below?: [number, Lower level, 下限価格]
    portfolio:
      about: [Show holdings and profit or loss., 保有銘柄と損益を表示します。]
      effect: read
      takes: {}
  requests:
    - [トヨタ今いくら？, {get_quote: {symbol: トヨタ}}]
    - [昨日決算だったと思うんですけど、任天堂の株価はどうなってますか。, {get_quote: {symbol: 任天堂}}]
    - [7203の現在値, {get_quote: {symbol: '7203'}}]
    - [ソニーを100株買って。, {place_trade: {symbol: ソニー, side: buy, shares: 100}}]
    - [日立、指値3850円で200株売り。, {place_trade: {symbol: 日立, side: sell, shares: 200, limit_price: 3850}}]
    - [5年持ってたキヤノンをそろそろ手放したいんです、300株。, {place_trade: {symbol: キヤノン, side: sell, shares: 300}}]
    - [152.5円で千株、NTTの買い注文を入れていただけますか, {place_trade: {symbol: NTT, side: buy, shares: 1000, limit_price: 152.5}}]
    - [株を購入したいんですが。, {place_trade: {side: buy}}]
    - [100ドルって日本円でいくら？, {convert_currency: {amount: 100, from: USD, to: JPY}}]
    - [5万円をウォンにするとどのくらいになりますか。, {convert_currency: {amount: 50000, from: JPY, to: KRW}}]
    - [ユーロだといくらかな、49.99ポンドは。, {convert_currency: {amount: 49.99, from: GBP, to: EUR}}]
    - [ユーロから円のレート教えて, {convert_currency: {from: EUR, to: JPY}}]
    - [ホンダが1400円を割ったら知らせて。, {price_alert: {symbol: ホンダ, below: 1400}}]
    - [上は3000円、下は2600円で、三菱商事にアラートをかけてください。, {price_alert: {symbol: 三菱商事, above: 3000, below: 2600}}]
    - [私の持ち株、今どれくらい儲かってる？, {portfolio: {}}]
    - [保有銘柄の一覧をお願いします。, {portfolio: {}}]
    - [マツダ、じゃなくてスバルの株価。, {get_quote: {symbol: スバル}}]
    - [楽天を500株、いや300株買いで。, {place_trade: {symbol: 楽天, side: buy, shares: 300}}]
    - [パナソニック100株買って、あ違う、売って。, {place_trade: {symbol: パナソニック, side: sell, shares: 100}}]
    - [花王を6200円で100株買いたい。やっぱり指値は6150円にして。, {place_trade: {symbol: 花王, side: buy, shares: 100, limit_price: 6150}}]
    - [3万円をドル、間違えた、ユーロに換算して。, {convert_currency: {amount: 30000, from: JPY, to: EUR}}]
    - [20ドル、えーと200ドルは何円？, {convert_currency: {amount: 200, from: USD, to: JPY}}]
    - [80ユーロを円に直して。ごめんなさい、ユーロじゃなくてポンドでした。, {convert_currency: {amount: 80, from: GBP, to: JPY}}]
    - [資生堂が2500円、いや2700円を超えたら通知して, {price_alert: {symbol: 資生堂, above: 2700}}]
    - [東芝、じゃないや、富士通が3000円より下がったら教えて。, {price_alert: {symbol: 富士通, below: 3000}}]
    - [イオンを買いたいです。, 200株。, {place_trade: {symbol: イオン, side: buy, shares: 200}}]
    - [1万ウォンって何円？, 1万じゃなくて10万だった。, {convert_currency: {amount: 100000, from: KRW, to: JPY}}]
    - [株価を調べて。, キーエンス。, {get_quote: {symbol: キーエンス}}]
    - [コマツを400株売却して。, 4600円の指値でね。, {place_trade: {symbol: コマツ, side: sell, shares: 400, limit_price: 4600}}]
    - [アップルとテスラの株価を教えて。, {get_quote: {symbol: アップル}}, {get_quote: {symbol: テスラ}}]
    - [日産を200株売って、スズキを100株買ってください。, {place_trade: {symbol: 日産, side: sell, shares: 200}}, {place_trade: {symbol: スズキ, side: buy, shares: 100}}]
    - [損益を見せて。あと1500ドルが何円になるかも。, {portfolio: {}}, {convert_currency: {amount: 1500, from: USD, to: JPY}}]
    - [ニコンを100株買って。いや、もう少し様子見よう、やめて。]
    - [武田の200株は売らないでくださいね。]
    - [去年は株で30万損したんですよ。]
    - [円安で海外旅行も行きづらいね]
    - [配当にかかる税金の申告ってどうやるんですか？]
    - [ドルはもう空港で両替してきました。]
    - [お風呂を沸かしといて。]
    - [投資は自己責任って言うもんな。]
- subject: insurance
  tools:
    get_premium_quote:
      about: [Estimate a premium., 保険料を見積もります。]
      effect: read
      takes:
        product: [{car: 自動車保険, medical: 医療保険, fire: 火災保険, travel: 旅行保険}, Kind of insurance, 保険の種類]
        age?: [integer, Age of the insured, 被保険者の年齢]
        smoker?: [boolean, Whether the insured smokes, 喫煙の有無]
    file_claim:
      about: [File a claim., 保険金を請求します。]
      effect: write
      takes:
        policy_no: [string, Policy number, 証券番号]
        incident_date: [date, Day it happened, 事故日]
        damage_yen?: [integer, Cost of the damage, 損害額]
    claim_status:
      about: [Check the progress of a claim., 請求の進捗を確認します。]
      effect: read
      takes:
        claim_id: [string, Claim number, 受付番号]
    change_beneficiary:
      about: [Change who receives the payout., 保険金の受取人を変更します。]
      effect: write
      takes:
        old?: [string, Current beneficiary, 現在の受取人]
        new: [string, New beneficiary, 新しい受取人]
    send_certificate:
      about: [Email the tax deduction certificate., 控除証明書をメールで送ります。]
      effect: write
      takes:
        email: [email, Address to send it to, 送付先メールアドレス]
    roadside_help:
      about: [Send roadside assistance., ロードサービスを手配します。]
      effect: write
      takes:
        location: [string, Where the car is, 車の場所]
        tow?: [boolean, Needs towing, レッカーが必要かどうか]
  requests:
    - [42歳なんですけど、医療保険って月いくらぐらいになりますか。, {get_premium_quote: {product: medical, age: 42}}]
    - [車の保険の見積もりお願い, {get_premium_quote: {product: car}}]
    - [たばこは吸いません。年は三十五です。入院の保険の掛け金を出してください。, {get_premium_quote: {product: medical, age: 35, smoker: false}}]
    - [7月に家を買うので、火災保険の金額を知りたくて。, {get_premium_quote: {product: fire}}]
    - [保険料の試算ってできる？, {get_premium_quote: {}}]
    - [昨日、駐車場でぶつけてしまって、保険金を請求したいです。証券番号はP48201です。, {file_claim: {policy_no: 'P48201', incident_date: 2026-05-19}}]
    - [5月9日の強風で屋根が壊れて、修理に35万かかりました。請求の手続きを。, {file_claim: {incident_date: 2026-05-09, damage_yen: 350000}}]
    - [給付金の申請をしたいんですが, {file_claim: {}}]
    - [受付番号C7719の件、審査どうなってますか？, {claim_status: {claim_id: 'C7719'}}]
    - [2週間前に請求したお金、いつ下りるの。, {claim_status: {}}]
    - [結婚したので、受取人を母から妻に変えたいです。, {change_beneficiary: {old: 母, new: 妻}}]
    - [受取人は長女にしてください、今は夫になってます。, {change_beneficiary: {old: 夫, new: 長女}}]
    - [控除証明書をtanaka@example.comに送ってください。, {send_certificate: {email: tanaka@example.com}}]
    - [年末調整で出す紙、メールでもらえますか, {send_certificate: {}}]
    - [海老名サービスエリアでバッテリーが上がっちゃいました。レッカーはいらないんで誰か来てください。, {roadside_help: {location: 海老名サービスエリア, tow: false}}]
    - [車が動かない、牽引お願い、場所は箱根峠。, {roadside_help: {location: 箱根峠, tow: true}}]
    - [火災保険、じゃなくて旅行保険の見積もりを。, {get_premium_quote: {product: travel}}]
    - [医療保険の保険料、49歳、あ、先月で50歳になったんだった。, {get_premium_quote: {product: medical, age: 50}}]
    - [医療保険を非喫煙で見積もって。いや、正直に言うと吸ってます。, {get_premium_quote: {product: medical, smoker: true}}]
    - [事故は昨日、いえ、おとといです。証券H2046で請求します。, {file_claim: {policy_no: 'H2046', incident_date: 2026-05-18}}]
    - [損害額8万円で保険金を請求してください。すみません、税込みで8万8000円でした。, {file_claim: {damage_yen: 88000}}]
    - [受付のD305、違う、D350の進み具合は？, {claim_status: {claim_id: 'D350'}}]
    - [受取人を長男、やっぱり次男に変更して, {change_beneficiary: {new: 次男}}]
    - [証明書の送り先はmori@example.jp、間違えた、mori2@example.jpです。, {send_certificate: {email: mori2@example.jp}}]
    - [パンクしたので川口インター、じゃない浦和インターまで救援をお願いします。, {roadside_help: {location: 浦和インター}}]
    - [自動車保険の見積もりをお願いします。, 26歳です。, {get_premium_quote: {product: car, age: 26}}]
    - [今日転んでけがをしたので、保険金を請求したいです。, 証券番号はM6632。, {file_claim: {policy_no: 'M6632', incident_date: 2026-05-20}}]
    - [ロードサービス呼んで。, 市民球場の駐車場です。, {roadside_help: {location: 市民球場の駐車場}}]
    - [受取人を父から姉に変えて。, あ、姉じゃなくて弟に。, {change_beneficiary: {old: 父, new: 弟}}]
    - [自動車保険と火災保険、両方見積もってください。, {get_premium_quote: {product: car}}, {get_premium_quote: {product: fire}}]
    - [E8841の審査状況を見て、控除証明書はkei@example.comに送って。, {claim_status: {claim_id: 'E8841'}}, {send_certificate: {email: kei@example.com}}]
    - [碓氷峠にレッカーをお願いします。あと今日の事故として保険金の請求も。, {roadside_help: {location: 碓氷峠, tow: true}}, {file_claim: {incident_date: 2026-05-20}}]
    - [ロードサービスを、あ、エンジンかかった。もう大丈夫です。]
    - [受取人を娘に変えるのは、やっぱりやめておきます。]
    - [おかげさまで保険金は先週振り込まれました。]
    - [20年間ずっと無事故なんですよ。]
    - [保険の約款って字が小さすぎない？]
    - [おたくのCMに出てる俳優さん、誰でしたっけ]
    - [近くのラーメン屋を探して。]
    - [備えあれば憂いなし、ですね。]
