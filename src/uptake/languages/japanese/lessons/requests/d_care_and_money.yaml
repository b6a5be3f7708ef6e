# Model-written and model-labelled.
- subject: dental practice
  tools:
    make_appointment:
      about: [Book a dental visit., 歯科の診療を予約します。]
      effect: write
      takes:
        patient: [string, Patient name, 患者名]
        date: [date, Day, 日付]
        time?: [time, Time, 時刻]
        first_visit?: [boolean, First visit, 初診かどうか]
    open_slots:
      about: [List free times., 空き時間を調べます。]
      effect: read
      takes:
        date: [date, Day, 日付]
        dentist?: [string, Dentist, 担当医]
    reschedule:
      about: [Move an appointment., 予約を変更します。]
      effect: write
      takes:
        card_no: [string, Patient card number, 診察券番号]
        new_date: [date, New day, 新しい日付]
        new_time?: [time, New time, 新しい時刻]
    treatment_cost:
      about: [Tell a treatment's cost., 治療費の目安を案内します。]
      effect: read
      takes:
        treatment: [string, Treatment, 治療名]
    running_late:
      about: [Say the patient is late., 遅刻を連絡します。]
      effect: write
      takes:
        patient: [string, Patient name, 患者名]
        delay_min: [integer, Minutes late, 遅れる分数]
    urgent_pain:
      about: [Ask for urgent care., 急患を受け付けます。]
      effect: write
      takes:
        symptom: [string, Symptom, 症状]
        callback?: [string, Phone, 連絡先]
  requests:
    - [初診なんですけど、金曜の10時に予約できますか、名前は関口です。, {make_appointment: {patient: 関口, date: 2026-05-22, time: '10:00', first_visit: true}}]
    - [明日、松田先生の空いてる時間ありますか, {open_slots: {date: 2026-05-21, dentist: 松田}}]
    - [診察券2047です、予約を来週の火曜の16時に変えたいんですけど。, {reschedule: {card_no: '2047', new_date: 2026-05-26, new_time: '16:00'}}]
    - [ホワイトニングっていくらぐらいですか, {treatment_cost: {treatment: ホワイトニング}}]
    - [すみません、矢野ですけど15分遅れます。, {running_late: {patient: 矢野, delay_min: 15}}]
    - [奥歯が痛いので急患でお願いしたいんですが, {urgent_pain: {symptom: 奥歯が痛い}}]
    - [えっと、土曜って空いてます？, {open_slots: {date: 2026-05-23}}]
    - [予約を取りたいんですけど。, {make_appointment: {}}]
    - [インプラントの費用を知りたくて, {treatment_cost: {treatment: インプラント}}]
    - [大西です、明日の14時、いや15時で予約を。, {make_appointment: {patient: 大西, date: 2026-05-21, time: '15:00'}}]
    - [島田です、10分、あ、20分遅れそうです, {running_late: {patient: 島田, delay_min: 20}}]
    - [金曜の井上先生、じゃなくて井口先生の空きは。, {open_slots: {date: 2026-05-22, dentist: 井口}}]
    - [診察券881、予約を6月2日、やっぱり6月4日に変更で, {reschedule: {card_no: '881', new_date: 2026-06-04}}]
    - [矯正、いや、セラミックの値段教えて。, {treatment_cost: {treatment: セラミック}}]
    - [土曜に予約を、名前は河野誠、違う、息子の河野翔です。, {make_appointment: {patient: 河野翔, date: 2026-05-23}}]
    - [来週の月曜に予約したいです。, 武田です。, {make_appointment: {patient: 武田, date: 2026-05-25}}]
    - [詰め物が取れたので急ぎで診てください。, 電話は09012127878です。, {urgent_pain: {symptom: 詰め物が取れた, callback: '09012127878'}}]
    - [明日とあさっての空きを教えて。, {open_slots: {date: 2026-05-21}}, {open_slots: {date: 2026-05-22}}]
    - [歯石取りの料金と、土曜の空きを知りたいです。, {treatment_cost: {treatment: 歯石取り}}, {open_slots: {date: 2026-05-23}}]
    - [痛みはもう治まりました。]
    - [歯医者はどうも苦手で]
    - [予約は変えずにそのまま行きます。]
- subject: health screening centre
  tools:
    book_screening:
      about: [Book a check-up., 健診を予約します。]
      effect: write
      takes:
        examinee: [string, Who is examined, 受診者名]
        course: [{basic: 基本健診, full: 人間ドック, brain: 脳ドック}, Course, コース]
        exam_date?: [date, Day, 受診日]
    add_test:
      about: [Add a test., オプション検査を追加します。]
      effect: write
      takes:
        test_name: [string, Test, 検査名]
        sedation?: [boolean, With sedation, 鎮静剤の使用]
    results_ready:
      about: [Check on results., 結果の発送状況を確認します。]
      effect: read
      takes:
        exam_id: [string, Examination number, 受診番号]
    subsidy:
      about: [Look up a subsidy., 補助額を調べます。]
      effect: read
      takes:
        municipality: [string, Municipality, 市区町村]
        age?: [integer, Age, 年齢]
    resend_kit:
      about: [Resend a sample kit., 検査キットを再送します。]
      effect: write
      takes:
        examinee: [string, Who is examined, 受診者名]
    fasting_rules:
      about: [Explain how to prepare., 前日の食事制限を案内します。]
      effect: read
      takes: {}
  requests:
    - ['6月10日に人間ドックを受けたいんですけど、菅原です。', {book_screening: {examinee: 菅原, course: full, exam_date: 2026-06-10}}]
    - [胃カメラを鎮静剤ありで追加してください, {add_test: {test_name: 胃カメラ, sedation: true}}]
    - [受診番号H5029の結果ってもう送られましたか。, {results_ready: {exam_id: 'H5029'}}]
    - [松戸市で52歳だと補助はいくら出ますか, {subsidy: {municipality: 松戸市, age: 52}}]
    - [検査キットなくしちゃって、もう一回送ってもらえますか、新井です。, {resend_kit: {examinee: 新井}}]
    - [前の日は何時まで食べていいんですか, {fasting_rules: {}}]
    - [あの、骨密度検査もつけたいんですけど。, {add_test: {test_name: 骨密度検査}}]
    - [脳ドックを予約したいんですが, {book_screening: {course: brain}}]
    - [豊中市の補助について教えて。, {subsidy: {municipality: 豊中市}}]
    - [千葉です、基本健診、やっぱり人間ドックで予約を。, {book_screening: {examinee: 千葉, course: full}}]
    - [腹部エコー、じゃなくて心電図を追加で, {add_test: {test_name: 心電図}}]
    - [H771、あ、H717の結果はまだですか。, {results_ready: {exam_id: 'H717'}}]
    - [川越市で39歳、いや40歳の補助額は, {subsidy: {municipality: 川越市, age: 40}}]
    - [野村です、脳ドックを7月2日、すみません7月9日に。, {book_screening: {examinee: 野村, course: brain, exam_date: 2026-07-09}}]
    - [大腸カメラ追加、鎮静剤ありで、いや、なしで, {add_test: {test_name: 大腸カメラ, sedation: false}}]
    - [基本健診を来週の木曜に。, 水野です。, {book_screening: {examinee: 水野, course: basic, exam_date: 2026-05-28}}]
    - [キットを再送してください。, 名前は小松由美です。, {resend_kit: {examinee: 小松由美}}]
    - [眼底検査と肺機能検査を追加して。, {add_test: {test_name: 眼底検査}}, {add_test: {test_name: 肺機能検査}}]
    - [H40の結果の状況と、食事制限のこと教えて。, {results_ready: {exam_id: 'H40'}}, {fasting_rules: {}}]
    - [去年は異常なしでした。]
    - [バリウムが苦手なんですよね。]
    - [オプションは今回いりません]
- subject: massage and acupuncture
  tools:
    book_session:
      about: [Book a treatment., 施術を予約します。]
      effect: write
      takes:
        menu: [string, Treatment, メニュー]
        duration_min: [integer, Minutes, 施術時間（分）]
        start?: [time, Start, 開始時刻]
        therapist?: [string, Therapist, 担当者]
    staff_on_duty:
      about: [Say when a therapist works., 担当者の出勤を調べます。]
      effect: read
      takes:
        therapist: [string, Therapist, 担当者]
        day?: [date, Day, 日付]
    buy_coupon_book:
      about: [Buy a book of sessions., 回数券を購入します。]
      effect: write
      takes:
        sessions: [integer, Sessions, 回数]
    sessions_left:
      about: [Tell the sessions left., 回数券の残りを確認します。]
      effect: read
      takes:
        member_name: [string, Member, 会員名]
    set_preferences:
      about: [Record preferences., 施術の希望を登録します。]
      effect: write
      takes:
        body_part?: [string, Where to work on, 重点部位]
        pressure?: [{light: 弱め, normal: 普通, firm: 強め}, Pressure, 強さ]
    cancel_session:
      about: [Cancel a treatment., 施術の予約を取り消します。]
      effect: write
      takes:
        member_name: [string, Member, 会員名]
        day?: [date, Day, 日付]
  requests:
    - [足つぼを40分、18時から予約したいんですけど。, {book_session: {menu: 足つぼ, duration_min: 40, start: '18:00'}}]
    - [土曜って堀さん出勤してますか, {staff_on_duty: {therapist: 堀, day: 2026-05-23}}]
    - ['10回の回数券をください。', {buy_coupon_book: {sessions: 10}}]
    - [谷口ですけど、回数券あと何回残ってます？, {sessions_left: {member_name: 谷口}}]
    - [腰を重点的に、強めでお願いします, {set_preferences: {body_part: 腰, pressure: firm}}]
    - [明日の予約キャンセルしたいんですが、大塚です。, {cancel_session: {member_name: 大塚, day: 2026-05-21}}]
    - [えー、整体を1時間、担当は星野さんで。, {book_session: {menu: 整体, duration_min: 60, therapist: 星野}}]
    - [ヘッドスパ受けたいんですけど, {book_session: {menu: ヘッドスパ}}]
    - [回数券を買いたいです。, {buy_coupon_book: {}}]
    - [もみほぐし60分、いや90分で予約。, {book_session: {menu: もみほぐし, duration_min: 90}}]
    - [肩、じゃなくて首を弱めで, {set_preferences: {body_part: 首, pressure: light}}]
    - [回数券は5回、やっぱり8回のにします。, {buy_coupon_book: {sessions: 8}}]
    - [岡さん、あ、岡野さんは明日いますか, {staff_on_duty: {therapist: 岡野, day: 2026-05-21}}]
    - [高田です、金曜、違う、日曜の予約を取り消して。, {cancel_session: {member_name: 高田, day: 2026-05-24}}]
    - [鍼を30分、19時、ごめんなさい20時からで, {book_session: {menu: 鍼, duration_min: 30, start: '20:00'}}]
    - [アロマを予約したい。, '45分で。', {book_session: {menu: アロマ, duration_min: 45}}]
    - [回数券の残りを知りたい。, 杉本です。, {sessions_left: {member_name: 杉本}}]
    - [骨盤矯正を30分予約して、回数券も6回の買います。, {book_session: {menu: 骨盤矯正, duration_min: 30}}, {buy_coupon_book: {sessions: 6}}]
    - [辻さんと西さん、日曜は出勤ですか。, {staff_on_duty: {therapist: 辻, day: 2026-05-24}}, {staff_on_duty: {therapist: 西, day: 2026-05-24}}]
    - [おかげで体が軽くなりました。]
    - [一日8時間座りっぱなしで]
    - [回数券5回、あ、やっぱり今度にします。]
- subject: vaccination and night nurse line
  tools:
    book_vaccine:
      about: [Book a vaccination., 予防接種を予約します。]
      effect: write
      takes:
        vaccine: [string, Vaccine, ワクチン名]
        venue?: [string, Venue, 会場]
        date?: [date, Day, 接種日]
        dose?: [integer, Which dose, 何回目か]
    night_clinics:
      about: [Find clinics open at night., 夜間に開いている医療機関を探します。]
      effect: read
      takes:
        ward: [string, Ward or city, 市区]
        department?: [{internal: 内科, paediatrics: 小児科, surgery: 外科}, Department, 診療科]
    ask_nurse:
      about: [Ask a nurse to ring., 看護師への相談を受け付けます。]
      effect: write
      takes:
        complaint: [string, Symptom, 症状]
        temperature?: [number, Body temperature, 体温]
        patient_age?: [integer, Age, 年齢]
    reissue_coupon:
      about: [Reissue a coupon., 接種券を再発行します。]
      effect: write
      takes:
        resident: [string, Resident's name, 氏名]
    vaccine_history:
      about: [List past vaccinations., 接種歴を照会します。]
      effect: read
      takes:
        coupon_no: [string, Coupon number, 接種券番号]
    side_effects:
      about: [Explain side effects., 副反応を案内します。]
      effect: read
      takes:
        vaccine: [string, Vaccine, ワクチン名]
  requests:
    - [帯状疱疹の2回目を保健センターで予約したいんですけど。, {book_vaccine: {vaccine: 帯状疱疹, venue: 保健センター, dose: 2}}]
    - [練馬区で夜やってる小児科ありますか, {night_clinics: {ward: 練馬区, department: paediatrics}}]
    - ['5歳で熱が38.5度、咳が止まらないので看護師さんに相談したいです。', {ask_nurse: {complaint: 咳が止まらない, temperature: 38.5, patient_age: 5}}]
    - [接種券の再発行をお願いします、増田一郎です, {reissue_coupon: {resident: 増田一郎}}]
    - [接種券番号3300125の接種歴を教えてください。, {vaccine_history: {coupon_no: '3300125'}}]
    - [肺炎球菌のワクチンって副反応ありますか, {side_effects: {vaccine: 肺炎球菌}}]
    - [あの、来週の水曜に風疹の予防接種を受けたいんですが。, {book_vaccine: {vaccine: 風疹, date: 2026-05-27}}]
    - [吹田市で夜間の病院探してるんですけど, {night_clinics: {ward: 吹田市}}]
    - [看護師さんに相談したいんですけど。, {ask_nurse: {}}]
    - [おたふく、じゃなくて水ぼうそうの接種を予約。, {book_vaccine: {vaccine: 水ぼうそう}}]
    - [港区の内科、いや外科で夜開いてるとこ, {night_clinics: {ward: 港区, department: surgery}}]
    - [頭痛の相談です、熱は37.2、あ、37.8度です。, {ask_nurse: {complaint: 頭痛, temperature: 37.8}}]
    - [日本脳炎を市民会館で明日、やっぱり金曜に予約して, {book_vaccine: {vaccine: 日本脳炎, venue: 市民会館, date: 2026-05-22}}]
    - [接種歴を、番号は4512、違う4521です。, {vaccine_history: {coupon_no: '4521'}}]
    - [麻疹、いや破傷風の副反応は, {side_effects: {vaccine: 破傷風}}]
    - [接種券をなくしたので再発行を。, 小野さくらです。, {reissue_coupon: {resident: 小野さくら}}]
    - [夜間の内科を探して。, 市川市です。, {night_clinics: {ward: 市川市, department: internal}}]
    - [B型肝炎の接種を予約して、副反応も教えて。, {book_vaccine: {vaccine: B型肝炎}}, {side_effects: {vaccine: B型肝炎}}]
    - [北区の夜間診療を調べて、あと腹痛の相談もしたい。, {night_clinics: {ward: 北区}}, {ask_nurse: {complaint: 腹痛}}]
    - [熱はもう下がりました。]
    - [注射は先週打ちました。]
    - [接種券見つかったので再発行はいいです]
- subject: overseas remittance
  tools:
    remit:
      about: [Send money abroad., 海外に送金します。]
      effect: write
      takes:
        beneficiary: [string, Who is paid, 受取人]
        amount: [integer, Yen to send, 送金額]
        country?: [string, Country, 送金先の国]
        express?: [boolean, Express, 速達かどうか]
    fee_for:
      about: [Tell the fee., 送金手数料を調べます。]
      effect: read
      takes:
        country: [string, Country, 送金先の国]
        amount?: [integer, Yen to send, 送金額]
    track_transfer:
      about: [Track a transfer., 送金の状況を確認します。]
      effect: read
      takes:
        reference: [string, Reference, 照会番号]
    add_beneficiary:
      about: [Register a payee., 受取人を登録します。]
      effect: write
      takes:
        beneficiary: [string, Who is paid, 受取人]
        bank_name?: [string, Bank, 銀行名]
        account_no?: [string, Account number, 口座番号]
    raise_limit:
      about: [Change the monthly limit., 月の送金限度額を変更します。]
      effect: write
      takes:
        limit: [integer, New limit, 限度額]
    payout_points:
      about: [Find cash payout points., 現金の受取窓口を探します。]
      effect: read
      takes:
        city: [string, City, 都市]
  requests:
    - [フィリピンのマリアさんに5万円送りたいんですけど。, {remit: {beneficiary: マリア, amount: 50000, country: フィリピン}}]
    - [ネパールに10万円送ると手数料いくらですか, {fee_for: {country: ネパール, amount: 100000}}]
    - [照会番号RM6604の送金、着いてますか。, {track_transfer: {reference: 'RM6604'}}]
    - [受取人にグエンさんを登録してください、口座番号は7788123です, {add_beneficiary: {beneficiary: グエン, account_no: '7788123'}}]
    - [限度額を50万円に上げたいんですが。, {raise_limit: {limit: 500000}}]
    - [ハノイで現金を受け取れる窓口ありますか, {payout_points: {city: ハノイ}}]
    - [えっと、速達で3万円、キムさんに。, {remit: {beneficiary: キム, amount: 30000, express: true}}]
    - [ブラジルへの手数料教えて, {fee_for: {country: ブラジル}}]
    - [海外に送金したいんですけど。, {remit: {}}]
    - [アリさんに2万円、いや2万5000円送って。, {remit: {beneficiary: アリ, amount: 25000}}]
    - [インド、じゃなくてインドネシアの手数料は, {fee_for: {country: インドネシア}}]
    - [RM19、あ、RM90の状況を。, {track_transfer: {reference: 'RM90'}}]
    - [限度額は30万、やっぱり80万に, {raise_limit: {limit: 800000}}]
    - [セブ、違う、ダバオの受取窓口を探して。, {payout_points: {city: ダバオ}}]
    - ['8万円をジョンさんに送金、間違えた、エミリーさんにです。', {remit: {beneficiary: エミリー, amount: 80000}}]
    - [リンさんに送金したい。, '4万円です。', {remit: {beneficiary: リン, amount: 40000}}]
    - [チャンさんを受取人に登録して。, 銀行はバンコク銀行です。, {add_beneficiary: {beneficiary: チャン, bank_name: バンコク銀行}}]
    - [アナさんに1万円、ホセさんに2万円送って。, {remit: {beneficiary: アナ, amount: 10000}}, {remit: {beneficiary: ホセ, amount: 20000}}]
    - [ペルーの手数料とリマの窓口を教えて。, {fee_for: {country: ペルー}}, {payout_points: {city: リマ}}]
    - [円安で困りますね。]
    - [先月の送金は無事に届いたそうです。]
    - [サラさんに1万円、あ、やっぱり送らないで]
- subject: pension office
  tools:
    estimate_pension:
      about: [Estimate a pension., 年金の見込額を試算します。]
      effect: read
      takes:
        start_age: [integer, Age to begin, 受給開始年齢]
        annual_income?: [integer, Yearly income, 年収]
    book_consultation:
      about: [Book a consultation., 窓口相談を予約します。]
      effect: write
      takes:
        office: [string, Office, 事務所]
        preferred_date: [date, Day, 希望日]
        preferred_time?: [time, Time, 希望時刻]
    request_form:
      about: [Post a form., 書類を郵送します。]
      effect: write
      takes:
        form_name: [string, Form, 書類名]
        copies?: [integer, Copies, 部数]
    payment_record:
      about: [Look up contributions., 納付記録を照会します。]
      effect: read
      takes:
        pension_no: [string, Pension number, 基礎年金番号]
        year?: [integer, Year, 年]
    change_surname:
      about: [Record a new surname., 氏名変更を届け出ます。]
      effect: write
      takes:
        former_name: [string, Old surname, 旧姓]
        new_name: [string, New surname, 新しい姓]
    next_payday:
      about: [Tell the next payment day., 次の支給日を案内します。]
      effect: read
      takes: {}
  requests:
    - ['65歳からもらうといくらになりますか、年収は400万です。', {estimate_pension: {start_age: 65, annual_income: 4000000}}]
    - [立川の事務所で来週の月曜10時に相談したいんですけど, {book_consultation: {office: 立川, preferred_date: 2026-05-25, preferred_time: '10:00'}}]
    - [控除証明書を2部送ってください。, {request_form: {form_name: 控除証明書, copies: 2}}]
    - [基礎年金番号1234の567890、2024年の納付記録を見たいです, {payment_record: {pension_no: '1234567890', year: 2024}}]
    - [名字が斉藤から長谷川に変わったので届けたいんですが。, {change_surname: {former_name: 斉藤, new_name: 長谷川}}]
    - [次の年金っていつ入りますか, {next_payday: {}}]
    - [あのー、免除申請書がほしいんですけど。, {request_form: {form_name: 免除申請書}}]
    - [窓口の相談を予約したいんですが, {book_consultation: {}}]
    - ['70歳からの見込額を教えて。', {estimate_pension: {start_age: 70}}]
    - ['60歳、いや63歳からの試算をして。', {estimate_pension: {start_age: 63}}]
    - [浦和、じゃなくて大宮の事務所で金曜に相談を, {book_consultation: {office: 大宮, preferred_date: 2026-05-22}}]
    - [源泉徴収票を1部、あ、3部送って。, {request_form: {form_name: 源泉徴収票, copies: 3}}]
    - [旧姓は森田で、新しい姓は渡部、違う渡辺です, {change_surname: {former_name: 森田, new_name: 渡辺}}]
    - [番号2200113344の2022年、やっぱり2023年の記録を。, {payment_record: {pension_no: '2200113344', year: 2023}}]
    - [明日の13時、すみません14時に横須賀で相談予約を, {book_consultation: {office: 横須賀, preferred_date: 2026-05-21, preferred_time: '14:00'}}]
    - [名字の変更をしたいです。, 前は木下で、今は藤原です。, {change_surname: {former_name: 木下, new_name: 藤原}}]
    - [姫路の事務所で相談したい。, '6月3日で。', {book_consultation: {office: 姫路, preferred_date: 2026-06-03}}]
    - ['65歳からと68歳から、両方試算して。', {estimate_pension: {start_age: 65}}, {estimate_pension: {start_age: 68}}]
    - [次の支給日を教えて、あと請求書を送って。, {next_payday: {}}, {request_form: {form_name: 請求書}}]
    - ['40年も働いたんですよ。']
    - [書類はもう出しました。]
    - [制度がややこしいねえ]
- subject: cashless wallet
  tools:
    pay_friend:
      about: [Send money to someone., 残高を送ります。]
      effect: write
      takes:
        payee: [string, Who is paid, 送る相手]
        yen: [integer, Amount, 金額]
        memo?: [string, Note, メモ]
    request_money:
      about: [Ask someone to pay., 支払いを請求します。]
      effect: write
      takes:
        payer: [string, Who should pay, 請求する相手]
        yen: [integer, Amount, 金額]
    top_up:
      about: [Top up., 残高にチャージします。]
      effect: write
      takes:
        yen: [integer, Amount, 金額]
        source?: [{bank: 銀行口座, card: クレジットカード}, Paid from, チャージ元]
    auto_top_up:
      about: [Set automatic top-up., オートチャージを設定します。]
      effect: write
      takes:
        threshold: [integer, When the balance falls below, 基準の残高]
        add_amount: [integer, How much to add, チャージ額]
    spending:
      about: [List payments., 利用履歴を調べます。]
      effect: read
      takes:
        merchant?: [string, Shop, 店名]
        since?: [date, From, 開始日]
        until?: [date, To, 終了日]
    lock_wallet:
      about: [Lock the wallet., 利用を一時停止します。]
      effect: write
      takes: {}
  requests:
    - [健太に1500円送って、メモはランチ代で。, {pay_friend: {payee: 健太, yen: 1500, memo: ランチ代}}]
    - [美咲さんに3200円請求したいんですけど, {request_money: {payer: 美咲, yen: 3200}}]
    - [銀行口座から5000円チャージして。, {top_up: {yen: 5000, source: bank}}]
    - [残高が1000円を切ったら3000円入るように設定して, {auto_top_up: {threshold: 1000, add_amount: 3000}}]
    - ['5月1日から5月15日までの履歴を見たいんですが。', {spending: {since: 2026-05-01, until: 2026-05-15}}]
    - [スマホ落としたので利用を止めてください, {lock_wallet: {}}]
    - [えっと、ローソンで使った履歴教えて。, {spending: {merchant: ローソン}}]
    - [お母さんに1万円送りたいんだけど, {pay_friend: {payee: お母さん, yen: 10000}}]
    - [チャージしたいんですけど。, {top_up: {}}]
    - [翔太に800円、いや900円送って。, {pay_friend: {payee: 翔太, yen: 900}}]
    - [田辺さん、じゃなくて田島さんに2000円請求, {request_money: {payer: 田島, yen: 2000}}]
    - ['2000円チャージ、カードで、やっぱり口座から。', {top_up: {yen: 2000, source: bank}}]
    - [オートチャージは500円以下で2000円、あ、5000円にして, {auto_top_up: {threshold: 500, add_amount: 5000}}]
    - [イオン、違う、西友の履歴を見せて。, {spending: {merchant: 西友}}]
    - [彩に4000円送って。ごめん、真由にだった。, {pay_friend: {payee: 真由, yen: 4000}}]
    - [部長に送金したい。, '6000円。', {pay_friend: {payee: 部長, yen: 6000}}]
    - ['700円請求して。', 相手は拓也。, {request_money: {payer: 拓也, yen: 700}}]
    - ['1万円チャージして、姉に7000円送って。', {top_up: {yen: 10000}}, {pay_friend: {payee: 姉, yen: 7000}}]
    - [伊藤さんと佐野さんに2500円ずつ請求して。, {request_money: {payer: 伊藤, yen: 2500}}, {request_money: {payer: 佐野, yen: 2500}}]
    - [最近現金を持ち歩かなくなった。]
    - [さっき500円返してもらったよ。]
    - ['3000円チャージ、いや、やっぱりいい']
- subject: charity and hometown gifts
  tools:
    donate:
      about: [Make a donation., 寄付をします。]
      effect: write
      takes:
        cause: [string, Cause or town, 寄付先]
        sum: [integer, Amount, 寄付額]
        anonymous?: [boolean, Without a name, 匿名かどうか]
    pledge_monthly:
      about: [Give every month., 毎月の寄付を申し込みます。]
      effect: write
      takes:
        monthly_amount: [integer, Amount a month, 月額]
        donor?: [string, Donor, 寄付者名]
    search_rewards:
      about: [Search thank-you gifts., 返礼品を検索します。]
      effect: read
      takes:
        keyword: [string, What is wanted, キーワード]
        region?: [string, Region, 地域]
        max_donation?: [integer, Highest donation, 寄付額の上限]
    deduction_cap:
      about: [Work out the tax ceiling., 控除の上限額を計算します。]
      effect: read
      takes:
        salary: [integer, Yearly pay, 年収]
        dependants?: [integer, Dependants, 扶養人数]
    send_certificate:
      about: [Send a receipt., 受領証明書を送ります。]
      effect: write
      takes:
        donation_id: [string, Donation number, 寄付番号]
    volunteer:
      about: [Sign up to help., ボランティアに申し込みます。]
      effect: write
      takes:
        activity: [string, Activity, 活動]
        on_day?: [date, Day, 参加日]
        people?: [integer, People, 人数]
  requests:
    - [輪島市に3万円寄付したいんですけど。, {donate: {cause: 輪島市, sum: 30000}}]
    - [毎月2000円の寄付を始めたいです、名前は古川です, {pledge_monthly: {monthly_amount: 2000, donor: 古川}}]
    - [北海道のホタテで、2万円以内の返礼品ありますか。, {search_rewards: {keyword: ホタテ, region: 北海道, max_donation: 20000}}]
    - [年収600万で扶養が2人だと上限いくらですか, {deduction_cap: {salary: 6000000, dependants: 2}}]
    - [寄付番号D8841の証明書を送ってください。, {send_certificate: {donation_id: 'D8841'}}]
    - [土曜の海岸清掃に3人で参加したいんですが, {volunteer: {activity: 海岸清掃, on_day: 2026-05-23, people: 3}}]
    - [あの、匿名で子ども食堂に5000円。, {donate: {cause: 子ども食堂, sum: 5000, anonymous: true}}]
    - [うなぎの返礼品探してるんですけど, {search_rewards: {keyword: うなぎ}}]
    - [寄付をしたいんですが。, {donate: {}}]
    - [都城市に1万円、いや2万円寄付します。, {donate: {cause: 都城市, sum: 20000}}]
    - [月1000円、やっぱり月3000円で継続寄付を, {pledge_monthly: {monthly_amount: 3000}}]
    - [山形の桃、じゃなくてぶどうの返礼品を見たい。, {search_rewards: {keyword: ぶどう, region: 山形}}]
    - [年収450万、あ、480万の控除上限は, {deduction_cap: {salary: 4800000}}]
    - [植樹に日曜、違う、来週の日曜に参加します。, {volunteer: {activity: 植樹, on_day: 2026-05-31}}]
    - [D25、ごめんなさいD52の受領証明書を, {send_certificate: {donation_id: 'D52'}}]
    - [根室市に寄付したい。, '1万2000円で。', {donate: {cause: 根室市, sum: 12000}}]
    - [炊き出しのボランティアに申し込みます。, '2人です。', {volunteer: {activity: 炊き出し, people: 2}}]
    - [年収700万の上限額と、牛肉の返礼品を調べて。, {deduction_cap: {salary: 7000000}}, {search_rewards: {keyword: 牛肉}}]
    - [熊本市と珠洲市に1万円ずつ寄付して。, {donate: {cause: 熊本市, sum: 10000}}, {donate: {cause: 珠洲市, sum: 10000}}]
    - [返礼品のお米、おいしかったです。]
    - [証明書はもう届いてます。]
    - [少しでも役に立てばいいんですが]
- subject: legal advice desk
  tools:
    book_lawyer:
      about: [Book a lawyer., 弁護士相談を予約します。]
      effect: write
      takes:
        client_name: [string, Client, 相談者名]
        topic: [string, Matter, 相談内容]
        day?: [date, Day, 日付]
        online?: [boolean, By video, オンラインかどうか]
    consultation_fee:
      about: [Tell the fee., 相談料を案内します。]
      effect: read
      takes:
        length_minutes: [integer, Minutes, 相談時間（分）]
    find_specialist:
      about: [Find a professional., 専門家を探します。]
      effect: read
      takes:
        profession: [{lawyer: 弁護士, notary: 公証人, tax_accountant: 税理士}, Profession, 職種]
        locality?: [string, Area, 地域]
    case_progress:
      about: [Check a case., 案件の進み具合を確認します。]
      effect: read
      takes:
        file_no: [string, File number, 案件番号]
    message_counsel:
      about: [Leave word for a lawyer., 担当弁護士に伝言します。]
      effect: write
      takes:
        counsel: [string, Lawyer, 弁護士名]
        text: [string, Message, 伝言]
    papers_needed:
      about: [List the papers needed., 必要書類を案内します。]
      effect: read
      takes:
        procedure: [string, Procedure, 手続き]
  requests:
    - [相続のことで金曜に相談したいんですけど、平野と申します。, {book_lawyer: {client_name: 平野, topic: 相続, day: 2026-05-22}}]
    - ['30分だと相談料いくらですか', {consultation_fee: {length_minutes: 30}}]
    - [八王子で税理士さんを探してるんですが。, {find_specialist: {profession: tax_accountant, locality: 八王子}}]
    - [案件番号J2207、その後どうなってますか, {case_progress: {file_no: 'J2207'}}]
    - [黒田先生に、書類を送りましたとお伝えください。, {message_counsel: {counsel: 黒田, text: 書類を送りました}}]
    - [名義変更には何の書類がいりますか, {papers_needed: {procedure: 名義変更}}]
    - [えっと、オンラインで交通事故の相談を、名前は望月です。, {book_lawyer: {client_name: 望月, topic: 交通事故, online: true}}]
    - [弁護士さんに相談の予約をしたいんですけど, {book_lawyer: {}}]
    - [公証人を紹介してほしいです。, {find_specialist: {profession: notary}}]
    - [秋山です、離婚の相談を明日、いや来週の火曜に。, {book_lawyer: {client_name: 秋山, topic: 離婚, day: 2026-05-26}}]
    - ['45分、やっぱり1時間の料金は', {consultation_fee: {length_minutes: 60}}]
    - [奈良、じゃなくて生駒で弁護士を探して。, {find_specialist: {profession: lawyer, locality: 生駒}}]
    - [J63、あ、J36の進み具合を, {case_progress: {file_no: 'J36'}}]
    - [村上先生、失礼、村田先生に明日伺いますと伝えて。, {message_counsel: {counsel: 村田, text: 明日伺います}}]
    - [会社設立、違う、相続放棄の必要書類を教えて, {papers_needed: {procedure: 相続放棄}}]
    - [遺言の相談を予約したい。, 名前は浅野です。, {book_lawyer: {client_name: 浅野, topic: 遺言}}]
    - [南先生に伝言お願いします。, 電話をください、と。, {message_counsel: {counsel: 南, text: 電話をください}}]
    - ['90分の相談料と、成年後見の必要書類を教えて。', {consultation_fee: {length_minutes: 90}}, {papers_needed: {procedure: 成年後見}}]
    - [J500の状況を見て、あと横浜の税理士を探して。, {case_progress: {file_no: 'J500'}}, {find_specialist: {profession: tax_accountant, locality: 横浜}}]
    - [おかげさまで解決しました。]
    - [法律のことはさっぱりで。]
    - [相談は取りあえず見送ります]
- subject: post office
  tools:
    postage:
      about: [Work out postage., 郵便料金を調べます。]
      effect: read
      takes:
        weight_g: [integer, Grams, 重さ（グラム）]
        to_country?: [string, Country, 宛先の国]
        registered?: [boolean, Registered, 書留かどうか]
    forward_mail:
      about: [Forward mail., 転居届を出します。]
      effect: write
      takes:
        old_address: [string, Old address, 旧住所]
        new_address: [string, New address, 新住所]
        effective?: [date, From, 転送開始日]
    hold_mail:
      about: [Hold mail., 郵便物を留め置きします。]
      effect: write
      takes:
        first_day: [date, First day, 開始日]
        last_day: [date, Last day, 終了日]
    send_telegram:
      about: [Send a telegram., 電報を送ります。]
      effect: write
      takes:
        addressee: [string, To, 受取人]
        body: [string, Words, 本文]
        arrive_on?: [date, Delivery day, 配達日]
    buy_stamps:
      about: [Order stamps., 切手を注文します。]
      effect: write
      takes:
        face_value: [integer, Face value, 額面]
        sheets: [integer, How many, 枚数]
    postcode:
      about: [Look up a postcode., 郵便番号を調べます。]
      effect: read
      takes:
        place: [string, Address, 住所]
  requests:
    - ['80グラムの手紙をフランスに送るといくらですか。', {postage: {weight_g: 80, to_country: フランス}}]
    - [中野区本町から三鷹市下連雀に引っ越すので、6月1日から転送してください。, {forward_mail: {old_address: 中野区本町, new_address: 三鷹市下連雀, effective: 2026-06-01}}]
    - [土曜から来週の金曜まで郵便を留めておいてほしいんですけど, {hold_mail: {first_day: 2026-05-23, last_day: 2026-05-29}}]
    - [中川さんに、ご結婚おめでとうございますって電報を送りたいです。, {send_telegram: {addressee: 中川, body: ご結婚おめでとうございます}}]
    - ['110円切手を20枚ください', {buy_stamps: {face_value: 110, sheets: 20}}]
    - [金沢市広坂の郵便番号って何番ですか。, {postcode: {place: 金沢市広坂}}]
    - [えー、書留で50グラムだと料金は, {postage: {weight_g: 50, registered: true}}]
    - [転居届を出したいんですが。, {forward_mail: {}}]
    - [電報を打ちたいんですけど, {send_telegram: {}}]
    - ['85円切手を10枚、いや30枚。', {buy_stamps: {face_value: 85, sheets: 30}}]
    - ['200グラム、あ、250グラムの料金教えて', {postage: {weight_g: 250}}]
    - ['6月3日から6月8日、やっぱり6月12日まで留め置きで。', {hold_mail: {first_day: 2026-06-03, last_day: 2026-06-12}}]
    - [松本市中央、じゃなくて松本市大手の郵便番号, {postcode: {place: 松本市大手}}]
    - [合格おめでとうって電報を優子さん、違う、陽子さんに。, {send_telegram: {addressee: 陽子, body: 合格おめでとう}}]
    - [旧住所は柏市、新住所は流山市、間違えた野田市です、転送お願いします, {forward_mail: {old_address: 柏市, new_address: 野田市}}]
    - ['140円切手がほしい。', '5枚です。', {buy_stamps: {face_value: 140, sheets: 5}}]
    - [日曜着で荒木さんに電報を。, 本文はご開店おめでとうで。, {send_telegram: {addressee: 荒木, body: ご開店おめでとう, arrive_on: 2026-05-24}}]
    - ['110円を10枚と85円を5枚、切手ください。', {buy_stamps: {face_value: 110, sheets: 10}}, {buy_stamps: {face_value: 85, sheets: 5}}]
    - ['25グラムの料金と、那覇市泉崎の郵便番号を教えて。', {postage: {weight_g: 25}}, {postcode: {place: 那覇市泉崎}}]
    - [手紙を書くのは久しぶりです。]
    - [切手はまだ10枚あります。]
    - [転送の手続きはもう済ませました]
- subject: driving school
  tools:
    book_lesson:
      about: [Book a driving lesson., 技能教習を予約します。]
      effect: write
      takes:
        lesson_date: [date, Day, 教習日]
        lesson_time: [time, Time, 時刻]
        instructor?: [string, Instructor, 指導員]
    enrol:
      about: [Enrol., 入校を申し込みます。]
      effect: write
      takes:
        student: [string, Student, 氏名]
        licence: [{automatic: オートマ, manual: マニュアル, motorcycle: 二輪}, Licence, 免許の種類]
        residential?: [boolean, Residential course, 合宿かどうか]
    shuttle:
      about: [Book the shuttle., 送迎バスを予約します。]
      effect: write
      takes:
        stop: [string, Stop, 乗車場所]
        pickup_time?: [time, Time, 乗車時刻]
    progress:
      about: [Tell lessons remaining., 教習の進み具合を確認します。]
      effect: read
      takes:
        student_id: [string, Student number, 教習生番号]
    book_exam:
      about: [Book a test., 検定を申し込みます。]
      effect: write
      takes:
        stage: [{provisional: 仮免, final: 卒業検定}, Test, 検定の種類]
        exam_day?: [date, Day, 受検日]
    refresher_price:
      about: [Price refresher lessons., ペーパードライバー講習の料金を調べます。]
      effect: read
      takes:
        lessons: [integer, Lessons, 回数]
  requests:
    - [明日の17時に教習を入れたいんですけど、宮本先生で。, {book_lesson: {lesson_date: 2026-05-21, lesson_time: '17:00', instructor: 宮本}}]
    - [合宿でオートマの免許を申し込みたいです、服部です, {enrol: {student: 服部, licence: automatic, residential: true}}]
    - [送迎バス、市役所前から9時20分でお願いします。, {shuttle: {stop: 市役所前, pickup_time: '09:20'}}]
    - [教習生番号26114、あと何時間残ってますか, {progress: {student_id: '26114'}}]
    - [土曜の卒業検定を受けたいんですが。, {book_exam: {stage: final, exam_day: 2026-05-23}}]
    - [ペーパードライバー講習って3回でいくらですか, {refresher_price: {lessons: 3}}]
    - [あの、日曜の朝10時に乗りたいんですけど。, {book_lesson: {lesson_date: 2026-05-24, lesson_time: '10:00'}}]
    - [入校したいんですけど, {enrol: {}}]
    - [北口まで送迎バス来てもらえますか。, {shuttle: {stop: 北口}}]
    - [金曜の14時、いや16時に教習を予約。, {book_lesson: {lesson_date: 2026-05-22, lesson_time: '16:00'}}]
    - [熊谷です、マニュアル、やっぱりオートマで入校します, {enrol: {student: 熊谷, licence: automatic}}]
    - [バスは図書館前、じゃなくて体育館前から乗ります。, {shuttle: {stop: 体育館前}}]
    - [仮免を来週の月曜、あ、火曜に受けます, {book_exam: {stage: provisional, exam_day: 2026-05-26}}]
    - [ペーパー講習2回、いや5回の料金は。, {refresher_price: {lessons: 5}}]
    - [土曜の11時、指導員は石井さん、違う石原さんで, {book_lesson: {lesson_date: 2026-05-23, lesson_time: '11:00', instructor: 石原}}]
    - [あさって教習を受けたい。, '13時で。', {book_lesson: {lesson_date: 2026-05-22, lesson_time: '13:00'}}]
    - [二輪で入校したいです。, 名前は川上大輝です。, {enrol: {student: 川上大輝, licence: motorcycle}}]
    - [明日15時に教習を入れて、バスも南口から14時半で。, {book_lesson: {lesson_date: 2026-05-21, lesson_time: '15:00'}}, {shuttle: {stop: 南口, pickup_time: '14:30'}}]
    - [番号3381の進み具合を見て、仮免も申し込んで。, {progress: {student_id: '3381'}}, {book_exam: {stage: provisional}}]
    - [縦列駐車が難しくて。]
    - [仮免、受かりました！]
    - [バスはいりません、自転車で行きます]
