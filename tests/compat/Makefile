# Holds this checkout to the releases. ARGS go to `go test`, as in ARGS='-v -run Flags'.
HOME_OF_RELEASES := $(abspath ../../bin/releases)
RELEASES := $(addprefix $(HOME_OF_RELEASES)/,57aee58 71f5ed7)

.PHONY: test install
test: install
	AZMEND_RELEASES='$(HOME_OF_RELEASES)' GOPROXY=off go test -count=1 -timeout 30m $(ARGS) ./...

# Only this step reaches the network.
install: $(RELEASES)
	for module in . ../.. $(RELEASES); do go -C "$$module" mod download || exit; done

$(RELEASES):
	rm -rf '$(@D)/new' && mkdir -p '$(@D)/new'
	git -C ../.. archive --output '$@.tar' $(@F)
	tar -x -f '$@.tar' -C '$(@D)/new' && rm '$@.tar' && mv '$(@D)/new' '$@'
