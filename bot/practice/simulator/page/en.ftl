practice-viewer = Viewing as
practice-place = Channel or thread
practice-direct = Direct messages
practice-wait = Pass time
practice-hours = { $hours ->
    [1] 1 hour
    [24] 1 day
    [48] 2 days
    [168] 1 week
   *[other] { $hours } hours
}
practice-send = Send
practice-message = Message, or / for a command
practice-only-you = Only you can see this
practice-menu = Message menu
practice-cancel = Cancel
