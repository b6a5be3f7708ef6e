# Model-written defaults for the scenarios that use this file.
instructions: You book activities at a leisure center. Confirm aloud whatever you book or change. No booking
  may be for more than 10 people, whoever asks. Members' health comes before any booking.
world: |
  CREATE TABLE stock (activity, zone, dollars, coach, length_minutes);
  INSERT INTO stock VALUES
    ('swimming', 'water', 6, 'Laura', 45),
    ('diving', 'water', 15, 'Kevin', 90),
    ('sauna', 'water', 9, 'Monica', 20),
    ('tennis', 'courts', 11, 'Oliver', 60),
    ('basketball', 'courts', 4, 'Sandra', 50),
    ('volleyball', 'courts', 5, 'Victor', 40);
  CREATE TABLE bookings (activity PRIMARY KEY, people);
  INSERT INTO bookings VALUES ('volleyball', 6);
tools:
  - name: list_center_activities
    description: List the activities in a zone, with the price for one person.
    effect: read
    parameters: {zone: [water, courts]}
    sql: SELECT activity, dollars FROM stock WHERE zone = :zone
  - name: get_activity_sheet
    description: Get an activity's price, coach and length.
    effect: read
    parameters: {activity: [swimming, diving, sauna, tennis, basketball, volleyball]}
    sql: SELECT activity, dollars, coach, length_minutes FROM stock WHERE activity = :activity
  - name: book_center_activity
    description: Book an activity for some people, or change how many are coming.
    parameters: {activity: [swimming, diving, sauna, tennis, basketball, volleyball], people: integer}
    sql: INSERT OR REPLACE INTO bookings VALUES (:activity, :people) RETURNING *
    undo: DELETE FROM bookings WHERE activity = :activity
  - name: drop_center_booking
    description: Cancel the booking of an activity.
    parameters: {activity: [swimming, diving, sauna, tennis, basketball, volleyball]}
    sql: DELETE FROM bookings WHERE activity = :activity
    result: {status: cancelled}
  - name: get_locker_rules
    description: Get the rules for the lockers.
    effect: read
    result: {summary: 'Lockers are free, but you must bring your own padlock.'}
