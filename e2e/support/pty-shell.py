# Runs a command on a pseudo-terminal, as the foreground job of a minimal shell.
#
# Reads one JSON request a line: {"type": TEXT}, {"resize": [COLUMNS, ROWS]}, {"signal": NAME} or
# {"fg": true}. Writes one JSON event a line: {"output": TEXT}, and {"stopped": true} or
# {"status": N}, each with "cooked": whether the terminal then echoes and edits lines.
import codecs, fcntl, json, os, select, signal, struct, sys, termios

columns, rows, *command = sys.argv[1:]
os.setsid()
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
master, terminal = os.openpty()
fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
decoder = codecs.getincrementaldecoder("utf-8")()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", int(rows), int(columns), 0, 0))


def report(**event):
    print(json.dumps(event), flush=True)


def relay_output():
    while select.select([master], [], [], 0)[0]:
        report(output=decoder.decode(os.read(master, 65536)))


def is_cooked():
    wanted = termios.ECHO | termios.ICANON
    return termios.tcgetattr(terminal)[3] & wanted == wanted


resize(columns, rows)
job = os.fork()
if job == 0:
    os.setpgid(0, 0)
    os.tcsetpgrp(terminal, os.getpid())
    for number in (signal.SIGTTOU, signal.SIGTSTP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
    for descriptor in (0, 1, 2):
        os.dup2(terminal, descriptor)
    os.execv(command[0], command)

os.set_blocking(master, False)
requests = typed = b""
while True:
    readable, writable, _ = select.select([0, master], [master] if typed else [], [], 0.02)
    if writable:
        typed = typed[os.write(master, typed[:256]) :]
    if 0 in readable:
        chunk = os.read(0, 65536)
        if not chunk:
            os.kill(job, signal.SIGKILL)
            os.waitpid(job, 0)
            break
        *lines, requests = (requests + chunk).split(b"\n")
        for request in map(json.loads, lines):
            typed += request.get("type", "").encode()
            if "resize" in request:
                resize(*request["resize"])
            if "signal" in request:
                os.kill(job, getattr(signal, request["signal"]))
            if "fg" in request:
                os.kill(job, signal.SIGCONT)
    changed, status = os.waitpid(job, os.WNOHANG | os.WUNTRACED)
    relay_output()
    if changed and os.WIFSTOPPED(status):
        report(stopped=True, cooked=is_cooked())
    elif changed:
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        report(status=code, cooked=is_cooked())
        break
