-- The Finder hands a file to an app by an Apple event, which Wordwren's window library does not pass on. So this small
-- app, inside Wordwren.app, takes homework files and starts Wordwren with each.
on open homework
	repeat with one in homework
		do shell script "open -n -b app.wordwren.Wordwren --args --homework " & quoted form of POSIX path of one
	end repeat
end open
